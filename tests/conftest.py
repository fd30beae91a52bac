import sys

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These need an X server, or fork and limit processes as only Linux can.
LINUX_ONLY = ["desktop", "web", "saving/test_saving_kills.py", "saving/test_saving_failures.py"]
collect_ignore = [] if sys.platform == "linux" else LINUX_ONLY


def pytest_addoption(parser):
    parser.addoption("--record-pictures", action="store_true", help="of the real window, again")
