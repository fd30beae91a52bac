"""The review: going through moves, with what each of them cost."""
