"""What is seen: layout, zones, overlays and animation, as a `Frame`. Internal."""
