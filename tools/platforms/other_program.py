"""Run under Wine, beside the game: what Windows or another program would do to it.

usage: other_program.py ACTION [ARGUMENT...]
"""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Callable
from ctypes.wintypes import DWORD, HANDLE, HWND, LPARAM, RECT, WPARAM
from pathlib import Path

import pyperclip

assert sys.platform == "win32"

user32, kernel32 = ctypes.windll.user32, ctypes.windll.kernel32
user32.SendMessageW.argtypes = user32.PostMessageW.argtypes = HWND, DWORD, WPARAM, LPARAM
ALL_ACCESS, CTRL_C, CTRL_CLOSE = 0x1FFFFF, 0, 2
WM_ENDSESSION, WM_COMMAND = 0x16, 0x111
WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE = 0x231, 0x232


def window_named(start: str) -> int:
    title = ctypes.create_unicode_buffer(200)
    for _ in range(300):
        window = 0
        while window := user32.FindWindowExW(None, window, None, None):
            user32.GetWindowTextW(window, title, len(title))
            if title.value.startswith(start) and user32.IsWindowVisible(window):
                return window
        time.sleep(0.1)
    sys.exit(f"no window is called {start}")


def game_process() -> int:
    number = DWORD()
    user32.GetWindowThreadProcessId(window_named("Tornos"), ctypes.byref(number))
    return number.value


def hold_the_clipboard(flag: str) -> None:
    """For as long as a file exists."""
    owner = user32.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, None, None, None, None)
    while not user32.OpenClipboard(owner):
        time.sleep(0.05)
    Path(flag).touch()
    while Path(flag).exists():
        time.sleep(0.05)


def drag(width: str, height: str) -> None:
    user32.SetProcessDPIAware()
    game, outside, inside = window_named("Tornos"), RECT(), RECT()
    user32.GetWindowRect(game, ctypes.byref(outside))
    user32.GetClientRect(game, ctypes.byref(inside))
    across = int(width) + outside.right - outside.left - inside.right
    down = int(height) + outside.bottom - outside.top - inside.bottom
    user32.SendMessageW(game, WM_ENTERSIZEMOVE, 0, 0)
    user32.MoveWindow(game, 200, 100, across, down, True)
    time.sleep(1)
    user32.SendMessageW(game, WM_EXITSIZEMOVE, 0, 0)


def choose(title: str, path: str) -> None:
    dialog, name_box, ok = window_named(title), 0x47C, 1
    time.sleep(1)
    if not user32.SetDlgItemTextW(dialog, name_box, path):
        user32.SetDlgItemTextW(dialog, 0x480, path)
    user32.PostMessageW(dialog, WM_COMMAND, ok, 0)


def log_off() -> None:
    process = game_process()
    user32.SendMessageW(window_named("Tornos"), WM_ENDSESSION, 1, 0)
    os.kill(process, 9)


def console_event(event: int) -> None:
    """Windows starts a thread in the program. For a closing console it then ends the program."""
    number, library = game_process(), ctypes.WinDLL("kernelbase")
    process = HANDLE(kernel32.OpenProcess(ALL_ACCESS, False, number))
    thread = kernel32.CreateRemoteThread(process, None, 0, library.CtrlRoutine, event, 0, None)
    kernel32.WaitForSingleObject(HANDLE(thread), 5000)
    if event == CTRL_CLOSE:
        kernel32.TerminateProcess(process, 1)


def close_the_pipe_of(*words: str) -> None:
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([sys.executable, *words], stdout=writing, stderr=subprocess.PIPE)
    assert result.returncode == 0 and b"Error" not in result.stderr, result


ACTIONS: dict[str, Callable[..., None]] = {
    "copy": pyperclip.copy,
    "hold": hold_the_clipboard,
    "drag": drag,
    "choose": choose,
    "log off": log_off,
    "interrupt": lambda: console_event(CTRL_C),
    "close the console": lambda: console_event(CTRL_CLOSE),
    "close the pipe of": close_the_pipe_of,
}
ACTIONS[sys.argv[1]](*sys.argv[2:])
