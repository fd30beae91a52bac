"""Coverage-guided fuzzing of everything that reads outside bytes."""
