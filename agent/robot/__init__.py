"""The controller protocol, the link that speaks it, and the simulator that is its reference controller."""
