"""Running the game for tests, benchmarks and pictures."""
