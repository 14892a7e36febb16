"""What there is and where: entities, the occupancy map, and the floor that is left for the robot."""
