"""ROS 2 through rosbridge: the link, and the face that the simulator shows to it."""
