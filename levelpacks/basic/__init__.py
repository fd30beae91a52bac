"""The Basic level pack."""
