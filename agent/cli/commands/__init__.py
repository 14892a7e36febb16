"""What users type. Each module holds a typer `app`, and imports what a command needs only when it runs."""
