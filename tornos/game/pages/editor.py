"""The editor is in `packs.editor`."""

from .packs.editor import EditorPage

__all__ = ["EditorPage"]
