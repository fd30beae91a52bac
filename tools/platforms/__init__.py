"""Checks on other systems and browsers, which are too slow to set up for every test run."""
