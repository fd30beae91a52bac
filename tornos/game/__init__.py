"""Playing: attempts, commands, records and settings. Internal; it never draws."""
