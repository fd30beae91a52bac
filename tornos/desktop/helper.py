"""Work for a second process, as it could hang the game's own or load a large library into it.

usage: python -m tornos.desktop.helper clipboard | open TITLE | save TITLE NAME
"""

import ctypes
import os
import sys
from collections.abc import Sequence

FLAG = "--helper"
"""A bundle has no Python to start, so its program does this work when given this first."""
NO_GTK = 3

_OPEN, _SAVE, _ACCEPTED = 0, 1, -3
_ERROR, _CLOSE_BUTTON = 3, 2


def helper_command(*words: str) -> list[str]:
    start = [FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    return [sys.executable, *start, *words]


def main(arguments: Sequence[str]) -> int:
    job, *words = arguments
    try:
        answer = _read_clipboard() if job == "clipboard" else _choose_file(*words)
    except OSError:
        return NO_GTK
    sys.stdout.buffer.write(answer)
    return 0


def show_gtk_error(text: str) -> None:
    gtk = _gtk()
    gtk.gtk_message_dialog_new.restype = ctypes.c_void_p
    words = b"%s", text.encode(errors="replace")
    gtk.gtk_dialog_run(
        ctypes.c_void_p(gtk.gtk_message_dialog_new(None, 0, _ERROR, _CLOSE_BUTTON, *words))
    )


def _read_clipboard() -> bytes:
    os.environ["GDK_BACKEND"] = "x11"  # Wayland tells only a window that has the keyboard.
    try:
        gtk = _gtk()
    except OSError:
        return _read_clipboard_with_pyglet()
    gtk.gdk_atom_intern.restype = gtk.gtk_clipboard_get.restype = ctypes.c_void_p
    gtk.gtk_clipboard_wait_for_text.restype = ctypes.c_char_p
    clipboard = gtk.gtk_clipboard_get(ctypes.c_void_p(gtk.gdk_atom_intern(b"CLIPBOARD", False)))
    return gtk.gtk_clipboard_wait_for_text(ctypes.c_void_p(clipboard)) or b""


def _read_clipboard_with_pyglet() -> bytes:
    """It is slow to start, and gives nothing for a long text."""
    from .patches import prepare_pyglet

    prepare_pyglet()
    from pyglet.window import Window

    text: str = Window(1, 1, visible=False).get_clipboard_text()
    return text.encode()


def _choose_file(title: str, name: str | None = None) -> bytes:
    gtk = _gtk()
    gtk.gtk_file_chooser_native_new.restype = ctypes.c_void_p
    gtk.gtk_file_chooser_get_filename.restype = ctypes.c_char_p
    action = _OPEN if name is None else _SAVE
    dialog = ctypes.c_void_p(
        gtk.gtk_file_chooser_native_new(title.encode(), None, action, None, None)
    )
    gtk.gtk_file_chooser_set_current_folder(dialog, os.path.expanduser(b"~"))  # noqa: PTH111
    if name is not None:
        gtk.gtk_file_chooser_set_current_name(dialog, name.encode())
        gtk.gtk_file_chooser_set_do_overwrite_confirmation(dialog, True)
    accepted = gtk.gtk_native_dialog_run(dialog) == _ACCEPTED
    return (accepted and gtk.gtk_file_chooser_get_filename(dialog)) or b""


def _gtk() -> ctypes.CDLL:
    gtk = ctypes.CDLL("libgtk-3.so.0")
    gtk.g_set_prgname(b"tornos")
    if not gtk.gtk_init_check(None, None):
        raise OSError("GTK cannot open the display")
    return gtk


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
