"""What is believed to be there, from noisy detections: the semantic world model of Lim et al. 2011."""
