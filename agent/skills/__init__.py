"""What the robot can be asked to do. `builtin.yaml` defines each built-in skill and names its planner."""
