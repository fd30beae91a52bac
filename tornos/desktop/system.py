"""What the operating system says about its user."""

import locale
import os
import subprocess
import sys


def system_locale() -> str:
    """The language that the user reads, such as `es_MX`, in the order that gettext asks."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.partition(":")[0]
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # A program started from the Finder has no LANG.
        command = ["defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return ""
