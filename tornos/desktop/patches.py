"""All that leans on pyglet's internals, each patch with its reason. Written for pyglet 2.1.

Call `prepare_pyglet` before the rest of pyglet is imported, and open the window with `SYSTEM`.
"""

import ctypes
import locale
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

import pyglet


def _inside(name: str) -> Any:
    return import_module(f"pyglet.{name}")


def prepare_pyglet() -> None:
    pyglet.options.shadow_window = False
    pyglet.options.dpi_scaling = "scaled"
    pyglet.options.debug_gl = False
    # We read our own pictures. These decoders are optional, and slow to look for.
    for decoder in ("gdkpixbuf2", "pil"):
        sys.modules[f"pyglet.image.codecs.{decoder}"] = None  # type: ignore[assignment]
    # pyglet describes all of the old OpenGL, for the sake of these two numbers.
    old_opengl: Any = SimpleNamespace(GL_LUMINANCE=0x1909, GL_INTENSITY=0x8049)
    sys.modules.setdefault("pyglet.gl.gl_compat", old_opengl)
    SYSTEM.prepare()


def pause_audio_device(paused: bool) -> None:
    """OpenAL mixes silence for as long as its device runs, and pyglet never stops it."""
    device = getattr(_inside("media").get_audio_driver(), "device", None)
    if handle := getattr(device, "_al_device", None):
        name = b"alcDevicePauseSOFT" if paused else b"alcDeviceResumeSOFT"
        function = _inside("media.drivers.openal.lib_alc").alcGetProcAddress(handle, name)
        if address := ctypes.cast(function, ctypes.c_void_p).value:
            ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(handle)


class System:
    """What differs between pyglet's three systems. The defaults are for one that needs no help."""

    def prepare(self) -> None:
        """Before pyglet's modules are imported."""

    def scale_of(self, screen: Any) -> float:
        """How many of the units that place a window make one of ours."""
        return float(screen.get_scale())

    def open_window(self, place: tuple[int, int], **options: Any) -> Any:
        """A hidden window, with the top left corner of its inside at `place`."""
        self._wake_for_posted_events()
        window = _inside("window").Window(visible=False, **options)
        window.set_location(*place)
        return window

    def is_full_screen(self, window: Any) -> bool:
        return bool(window.fullscreen)

    def toggle_full_screen(self, window: Any) -> None:
        raise NotImplementedError

    def forget_keys(self, window: Any, but: Iterable[int]) -> None:
        """Take every other key to be up."""

    def before_sudden_end(self, window: Any, save: Callable[[], None]) -> None:
        """Have `save` called when the system ends the process without leaving the loop."""

    def any_font(self) -> str | None:
        """A font that exists. None leaves the choice to the system."""
        return None

    def _wake_for_posted_events(self) -> None:
        """Outside X11 the loop decides how long to sleep before it handles what threads posted."""
        app = _inside("app")
        idle = app.event_loop.idle

        def idle_after_posted_events() -> Any:
            app.platform_event_loop.dispatch_posted_events()
            return idle()

        app.event_loop.idle = idle_after_posted_events


class X11(System):
    _LIBRARIES = "X11.so.6 Xext.so.6 Xinerama.so.1 Xrandr.so.2 Xrender.so.1 Xxf86vm.so.1 GL.so.1"
    _LIBRARIES += " freetype.so.6 fontconfig.so.1"

    def prepare(self) -> None:
        self._load_libraries_by_their_file_names()
        self._use_a_utf8_locale()

    def _load_libraries_by_their_file_names(self) -> None:
        """pyglet runs ldconfig to find each one. It also loads HarfBuzz, and does not use it."""
        module = _inside("lib")
        files = {file.partition(".")[0]: f"lib{file}" for file in self._LIBRARIES.split()}

        def load_library(name: str, *others: str, **options: object) -> Any:
            if name == "harfbuzz":
                raise ImportError(name)
            with suppress(KeyError, OSError):
                return ctypes.CDLL(files[name])
            return module.loader.load_library(name, *others, **options)

        module.load_library = load_library

    def _use_a_utf8_locale(self) -> None:
        """pyglet reads typed text right only in a UTF-8 locale, and crashes in one that Xlib lacks.

        Only LC_CTYPE changes, and only in this process. The user's own is tried first, for its
        table of compose keys.
        """
        supported = _inside("libs.x11.xlib").XSupportsLocale
        for name in (None, "C.UTF-8", "en_US.UTF-8", "C"):
            with suppress(locale.Error, ValueError):
                locale.setlocale(locale.LC_CTYPE, name)
                if locale.getlocale()[1] == "UTF-8" and supported():
                    break

    def scale_of(self, screen: Any) -> float:
        """pyglet reads `Xft.dpi` with `int`, which fails on a value such as 96.5."""
        try:
            screen.get_scale()
        except ValueError as error:
            number = re.search(r"[0-9]+\.[0-9]*", str(error))
            dpi = round(float(number[0])) if number else 96
            type(screen).get_dpi = lambda _: dpi
        return super().scale_of(screen)

    def open_window(self, place: tuple[int, int], **options: Any) -> Any:
        self._read_any_text()
        self._consider_only_the_best_config()
        _patch_freetype()
        window = super().open_window(place, **options)
        self._insist_on_the_place(window, place)
        self._accept_every_drop(window)
        self._copy_whole_texts(window)
        self._compose_wherever_the_pointer_is(window)
        return window

    def is_full_screen(self, window: Any) -> bool:
        states = self._atoms_in(window, window._window, "_NET_WM_STATE")
        return self._atom(window, "_NET_WM_STATE_FULLSCREEN") in states

    def toggle_full_screen(self, window: Any) -> None:
        """Ask the window manager. pyglet would make a new window, without the old one's class,
        icon, size and minimum size, and would trap the pointer in it.
        """
        toggle, from_a_program = 2, 1
        state = self._atom(window, "_NET_WM_STATE_FULLSCREEN")
        message = "_NET_WM_STATE", toggle, state, 0, from_a_program
        self._send(window, window._get_root(), window._window, *message)

    def forget_keys(self, window: Any, but: Iterable[int]) -> None:
        """A key that goes up under another symbol than it went down with, as Shift+Tab may, stays
        in this set, and its next press is swallowed.
        """
        getattr(window, "pressed_keys", set()).intersection_update(but)

    def _read_any_text(self) -> None:
        module = _inside("window.xlib")
        module._have_utf8 = True  # Xlib gives UTF-8 even in the last resort, the C locale.
        # It expects one letter from a key, and a compose sequence may type several.
        module.unicodedata = SimpleNamespace(category=lambda text: unicodedata.category(text[0]))

    def _compose_wherever_the_pointer_is(self, window: Any) -> None:
        """Keys go to pyglet's inner window while the pointer is over it, and accents are composed
        only for the outer one.
        """
        text_and_symbol = window._event_text_symbol

        def in_the_outer_window(event: Any) -> Any:
            event.xany.window = window._window
            return text_and_symbol(event)

        window._event_text_symbol = in_the_outer_window

    def _copy_whole_texts(self, window: Any) -> None:
        """pyglet hands over as many bytes as the text has letters."""
        copy = window.set_clipboard_text

        class MeasuredInBytes(str):
            def __len__(self) -> int:
                return len(self.encode())

        window.set_clipboard_text = lambda text: copy(MeasuredInBytes(text))

    def _consider_only_the_best_config(self) -> None:
        """pyglet describes each of the hundreds that GLX offers, and then takes the first."""
        glx = _inside("gl.glx")
        choose = glx.glXChooseFBConfig

        def choose_one(display: object, screen: int, wishes: object, count: Any) -> object:
            configs = choose(display, screen, wishes, count)
            count._obj.value = min(count._obj.value, 1)
            return configs

        glx.glXChooseFBConfig = choose_one

    def _insist_on_the_place(self, window: Any, place: tuple[int, int]) -> None:
        """A window manager ignores a new window's place, unless its size hints say otherwise."""
        xlib = _inside("libs.x11.xlib")

        def set_hints() -> None:
            hints = xlib.XSizeHints(xlib.USPosition | xlib.PWinGravity | xlib.PMinSize, *place)
            hints.win_gravity = xlib.StaticGravity  # The place is the inside's, not the frame's.
            hints.min_width, hints.min_height = window._minimum_size
            xlib.XSetWMNormalHints(window._x_display, window._window, ctypes.byref(hints))

        window._set_wm_normal_hints = set_hints

    def _accept_every_drop(self, window: Any) -> None:
        """pyglet crashes on a drag that offers three types or fewer, or no file. It also garbles
        a name that is not UTF-8, and tells the wrong window that the drop is over.
        """
        files, drop = self._atom(window, "text/uri-list"), window._event_drag_drop

        def enter(event: Any) -> None:
            window._xdnd_source, flags, *types = event.xclient.data.l
            if flags & 1:
                types = self._atoms_in(window, window._xdnd_source, "XdndTypeList")
            window._xdnd_version = flags >> 24
            window._xdnd_format = files if files in types else None

        def finish(addresses: str) -> list[str]:
            source, copy = window._xdnd_source, self._atom(window, "XdndActionCopy")
            self._send(window, source, source, "XdndFinished", window._window, 1, copy)
            lines = (line for line in addresses.splitlines() if line and line[0] != "#")
            return [os.fsdecode(unquote_to_bytes(urlsplit(line).path)) for line in lines]

        window._event_drag_enter, window.parse_filenames = enter, finish
        window._event_drag_drop = lambda event: window._xdnd_format and drop(event)

    def _atom(self, window: Any, name: str) -> int:
        return int(_inside("libs.x11.xlib").XInternAtom(window._x_display, name.encode(), False))

    def _atoms_in(self, window: Any, owner: int, name: str) -> list[int]:
        xlib, any_type = _inside("libs.x11.xlib"), 0
        data, count, _ = window.get_single_property(owner, self._atom(window, name), any_type)
        atoms: list[int] = ctypes.cast(data, ctypes.POINTER(ctypes.c_ulong))[:count]
        xlib.XFree(data)
        return atoms

    def _send(self, window: Any, to: int, about: int, kind: str, *numbers: int) -> None:
        xlib = _inside("libs.x11.xlib")
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, about, 32
        message.message_type = self._atom(window, kind)
        message.data.l[: len(numbers)] = numbers
        mask = 0 if to == about else xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(window._x_display, to, False, mask, ctypes.byref(event))
        xlib.XFlush(window._x_display)


def _patch_freetype() -> None:
    freetype, fontconfig = _inside("font.freetype"), _inside("font.fontconfig")
    open_face = cache(freetype.FreeTypeFace.from_file)

    def white_with_alpha(_: object, coverage: bytes, *__: str) -> bytes:
        pixels = bytearray(b"\xff" * (4 * len(coverage)))
        pixels[3::4] = bytes(coverage)
        return bytes(pixels)

    def glyph_from_another_font(font: Any, letter: str) -> Any:
        library = fontconfig.get_fontconfig()._fontconfig
        library.FcNameParse.restype = ctypes.c_void_p
        wish = f":charset={ord(letter):x}:scalable=true:color=false"
        search = fontconfig.FontConfigSearchPattern(library, library.FcNameParse(wish.encode()))
        search.name, search.weight = "sans-serif", font.weight
        match = search.match()
        face = open_face(match.file)
        match.dispose()
        search.dispose()
        index = face.get_character_index(letter)
        if not (index and face.face_flags & freetype.FT_FACE_FLAG_SCALABLE):
            return None  # A font of pictures, as for emoji, has only one size, which is huge.
        face.set_char_size(font.size, font.dpi)
        return face.get_glyph_slot(index)

    # pyglet draws a box for a letter that the one font lacks. Its other systems look further.
    freetype.FreeTypeFont._get_slot_from_fallbacks = glyph_from_another_font
    # It copies each pixel of each glyph in Python.
    freetype.FreeTypeGlyphRenderer._expand_to_rgba = white_with_alpha
    # It scans a whole font for a style that it does not use, and fails on one such as Book.
    fontconfig.FontConfig.style_from_face = lambda *_: ("normal", False, "normal")


class Windows(System):
    def open_window(self, place: tuple[int, int], **options: Any) -> Any:
        self._draw_only_our_frames_while_dragged()
        return super().open_window(place, **options)

    def toggle_full_screen(self, window: Any) -> None:
        """pyglet fills the first screen, not the window's, and comes back to the first size."""
        if window.fullscreen:
            window.set_fullscreen(False)
        else:
            # It scales these and rounds them down.
            size = ((side + 0.5) / window.scale for side in window.get_size())
            window._requested_width, window._requested_height = size
            window.set_fullscreen(True, screen=window.get_window_screen())

    def before_sudden_end(self, window: Any, save: Callable[[], None]) -> None:
        """pyglet ignores the message that announces a logoff or a shutdown."""

        def end_session(_: int, ending: int, __: int) -> int:
            if ending:
                save()
            return 0

        window._event_handlers[_inside("libs.win32.constants").WM_ENDSESSION] = end_session

    def any_font(self) -> str:
        """pyglet's own last resort is Segoe UI, and it fails without that."""
        dwrite = _inside("font.dwrite")
        font = dwrite.Win32DirectWriteFont
        fonts, families = dwrite.IDWriteFontCollection(), []
        font._write_factory.GetSystemFontCollection(ctypes.byref(fonts), 0)
        for number in range(fonts.GetFontFamilyCount()):
            family, names = dwrite.IDWriteFontFamily(), dwrite.IDWriteLocalizedStrings()
            fonts.GetFontFamily(number, ctypes.byref(family))
            family.GetFamilyNames(ctypes.byref(names))
            families.append(str(font.unpack_localized_string(names, "en-us")[0]))
        if not families:
            raise _inside("font.base").FontException("no font is installed")
        return max(families, key=lambda name: name.endswith(" Sans"))

    def _draw_only_our_frames_while_dragged(self) -> None:
        """Windows holds the loop up meanwhile, and pyglet's timer flips buffers it never drew."""
        app = _inside("app")

        def enter_blocking() -> None:
            app.event_loop.idle()
            app.platform_event_loop.set_timer(app.event_loop.idle, 1 / 60)

        app.event_loop.enter_blocking = enter_blocking


class MacOS(System):
    _FULL_SCREEN_STYLE = 1 << 14
    _MAY_FILL_THE_SCREEN = 1 << 7

    def scale_of(self, screen: Any) -> float:
        return 1  # Windows are placed in points.

    def open_window(self, place: tuple[int, int], **options: Any) -> Any:
        window = super().open_window(place, **options)
        window._nswindow.setCollectionBehavior_(self._MAY_FILL_THE_SCREEN)
        self._name_other_alphabets_by_place()
        self._let_the_timer_sleep(window)
        return window

    def is_full_screen(self, window: Any) -> bool:
        return bool(window._nswindow.styleMask() & self._FULL_SCREEN_STYLE)

    def toggle_full_screen(self, window: Any) -> None:
        """As the green button does. pyglet would come back with its pixels taken for points."""
        window._nswindow.toggleFullScreen_(None)

    def before_sudden_end(self, window: Any, save: Callable[[], None]) -> None:
        """Cmd+Q and logging out never return to Python. All that pyglet does first is set this."""
        loop = _inside("app").platform_event_loop
        type(loop).has_exit = property(fset=lambda *_: save())

    def _name_other_alphabets_by_place(self) -> None:
        """pyglet gives a Cyrillic letter no symbol at all. Its places must count from 1."""
        view, key = _inside("window.cocoa.pyglet_view"), _inside("window.key")
        symbol_of = view.getSymbol
        view.getSymbol = lambda event: symbol_of(event) or key.user_key(event.keyCode() + 1)

    def _let_the_timer_sleep(self, window: Any) -> None:
        """On an M1, pyglet's loop is a timer that fires every 0.1 ms. Set it to what is due."""
        app, cocoa = _inside("app"), _inside("app.cocoa")
        if not isinstance(app.event_loop, cocoa.CocoaAlternateEventLoop):
            return
        loop = app.platform_event_loop
        notify = loop.notify

        def then_set_the_timer(function: Callable[..., object]) -> Callable[..., None]:
            def call(*arguments: object) -> None:
                function(*arguments)
                if loop._timer:
                    wait = app.event_loop.clock.get_sleep_time(True)
                    with cocoa.AutoReleasePool():
                        date = cocoa.NSDate.dateWithTimeIntervalSinceNow_
                        loop._timer.setFireDate_(date(3600.0 if wait is None else float(wait)))

            return call

        def notify_and_step() -> None:
            notify()
            step = cocoa.get_selector("updatePyglet:")
            loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_(
                step, None, False
            )

        loop.nsapp_step = then_set_the_timer(loop.nsapp_step)
        window.dispatch_event = then_set_the_timer(window.dispatch_event)
        loop.notify = notify_and_step


SYSTEM = {"win32": Windows, "darwin": MacOS}.get(sys.platform, X11)()
