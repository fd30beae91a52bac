"""A small GTK window from which something can be dragged, as from a file manager.

usage: drag_source.py TYPE DATA
"""

import ctypes
import sys
from ctypes import c_char_p, c_uint, c_void_p

LEFT_BUTTON, COPY = 1 << 8, 1 << 1

kind, data = (word.encode() for word in sys.argv[1:])
gtk = ctypes.CDLL("libgtk-3.so.0")
gtk.gtk_window_new.restype = gtk.gtk_selection_data_get_target.restype = c_void_p


class Target(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("flags", c_uint), ("number", c_uint))


def give(_: int, __: int, selection: int) -> None:
    target = c_void_p(gtk.gtk_selection_data_get_target(c_void_p(selection)))
    gtk.gtk_selection_data_set(c_void_p(selection), target, 8, data, len(data))


gtk.gtk_init(None, None)
window = c_void_p(gtk.gtk_window_new(0))
gtk.gtk_drag_source_set(window, LEFT_BUTTON, ctypes.byref(Target(kind)), 1, COPY)
giver = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)(give)
for signal, handler in ((b"drag-data-get", giver), (b"drag-end", gtk.gtk_main_quit)):
    gtk.g_signal_connect_data(window, signal, handler, None, None, 0)
gtk.gtk_window_move(window, 0, 0)
gtk.gtk_widget_show_all(window)
gtk.gtk_main()
