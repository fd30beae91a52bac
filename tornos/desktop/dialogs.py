"""The system's own dialogs. Each blocks until it is answered, so the game calls it on a thread."""

import atexit
import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from .helper import NO_GTK, helper_command, show_gtk_error


class NoDialogError(Exception):
    """This system has no file picker that the game can use."""


def _ask(*command: str) -> Path | None:
    """The path that a program prints. Its dialog does not outlive the game."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as dialog:
        atexit.register(dialog.terminate)
        answer = dialog.communicate()[0].removesuffix(b"\n")
        atexit.unregister(dialog.terminate)
    if dialog.returncode == NO_GTK:
        raise NoDialogError
    return Path(os.fsdecode(answer)) if answer else None


if sys.platform == "win32":
    from ctypes.wintypes import DWORD, HWND, LPVOID, LPWSTR, WORD

    _ASK_BEFORE_REPLACING, _NO_READ_ONLY_BOX, _KEEP_OUR_FOLDER, _MUST_EXIST = 2, 4, 8, 0x1000
    _ERROR_ICON = 0x10

    class _OpenFileName(ctypes.Structure):
        _fields_ = (
            ("size", DWORD),
            ("owner", HWND),
            ("instance_and_filters", LPVOID * 3),
            ("filter_numbers", DWORD * 2),
            ("file", LPWSTR),
            ("file_length", DWORD),
            ("file_title", LPWSTR),
            ("file_title_length", DWORD),
            ("first_folder", LPWSTR),
            ("title", LPWSTR),
            ("flags", DWORD),
            ("offsets", WORD * 2),
            ("extension", LPWSTR),
            ("hook_and_template", LPVOID * 4),
            ("more_flags", DWORD * 2),
        )

    def choose_file(title: str, save_as: str | None = None) -> Path | None:
        """A file to open, or where to save one. None if the player cancels."""
        file = ctypes.create_unicode_buffer(save_as or "", 32768)
        wish = _OpenFileName(ctypes.sizeof(_OpenFileName), _our_window(), title=title)
        wish.file, wish.file_length = ctypes.cast(file, LPWSTR), len(file)
        wish.extension = Path(save_as or "").suffix[1:] or None
        wish.flags = _NO_READ_ONLY_BOX | _KEEP_OUR_FOLDER
        wish.flags |= _ASK_BEFORE_REPLACING if save_as else _MUST_EXIST
        library, com = ctypes.windll.comdlg32, ctypes.windll.ole32
        show = library.GetSaveFileNameW if save_as else library.GetOpenFileNameW
        com.CoInitialize(None)
        try:
            return Path(file.value) if show(ctypes.byref(wish)) else None
        finally:
            com.CoUninitialize()

    def show_error(text: str) -> None:
        ctypes.windll.user32.MessageBoxW(None, text, "Tornos", _ERROR_ICON)

    def _our_window() -> int | None:
        user32, owner = ctypes.WinDLL("user32"), DWORD()
        user32.GetForegroundWindow.restype = HWND
        window: int | None = user32.GetForegroundWindow()
        user32.GetWindowThreadProcessId(HWND(window), ctypes.byref(owner))
        return window if owner.value == os.getpid() else None

elif sys.platform == "darwin":

    def _script(line: str, *words: str) -> Path | None:
        """The words are arguments, so nothing in them is read as AppleScript."""
        return _ask("osascript", "-e", f"on run argv\nactivate\n{line}\nend run", "--", *words)

    def choose_file(title: str, save_as: str | None = None) -> Path | None:
        """A file to open, or where to save one. None if the player cancels."""
        what = "file name default name (item 2 of argv)" if save_as else "file"
        line = f"POSIX path of (choose {what} with prompt (item 1 of argv))"
        return _script(line, title, save_as or "")

    def show_error(text: str) -> None:
        _script('display alert "Tornos" message (item 1 of argv) as critical', text)

else:

    def choose_file(title: str, save_as: str | None = None) -> Path | None:
        """A file to open, or where to save one. None if the player cancels."""
        if shutil.which("kdialog"):
            job = "--getsavefilename" if save_as else "--getopenfilename"
            return _ask("kdialog", "--title", title, job, str(Path.home() / (save_as or "")))
        return _ask(*helper_command(*(("save", title, save_as) if save_as else ("open", title))))

    def show_error(text: str) -> None:
        with suppress(OSError):
            show_gtk_error(text)
