"""Where challenges come from, one module for each mode."""
