"""The web console: one page, and the websocket that keeps it up to date."""
