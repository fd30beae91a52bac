"""Pyodide's files, without their means of linking extension modules, which the game has none of.

For those, Pyodide exports 8,500 names and binds all of OpenGL. That was half of a later visit's
start. The edits are exact, so a version that they do not fit stops the build.
"""

import re
from collections.abc import Iterator
from io import BytesIO

from .node import PYODIDE, BuildError

_EXPORT_SECTION = 7
_NAME = r"[\w$]+"
_BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
_IMPORT = "API._pyodide._base.import_module"
_EDITS = {
    # It gives every export an address, for other modules to call it by.
    "updateGOT(origExports);": (
        'for(const name in GOT)if(name.startsWith("emscripten_gl"))delete GOT[name];'
    ),
    # It lists every function, only so that none is given two addresses.
    ";updateTableMap(0,wasmTable.length)": "",
    # For these few lines the browser would have to compile all of Python's own compiler.
    'API.rawRun("import _pyodide_core")': 't?[]:API.rawRun("import _pyodide_core")',  # t: snapshot
    'API._pyodide._base.eval_code("{}")': f'{_IMPORT}("builtins").dict()',
    'API.runPythonInternal("import importlib; importlib")': f'{_IMPORT}("importlib")',
    **{
        f'API.runPythonInternal("import {name}; {name}.__dict__")': f'{_IMPORT}("{name}").__dict__'
        for name in ("__main__", "builtins")
    },
}


def interpreter_files() -> dict[str, bytes]:
    loader = (PYODIDE / "pyodide.mjs").read_text(encoding="utf-8")
    script = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
    for old, new in _EDITS.items():
        if script.count(old) != 1:
            raise BuildError(f"this Pyodide does not have {old!r} once: see {__name__}")
        script = script.replace(old, new)
    script, exports = _without_unused_bindings(script, loader)
    module = _with_only(exports, (PYODIDE / "pyodide.asm.wasm").read_bytes())
    return {
        "pyodide.mjs": loader.encode(),
        "pyodide.asm.mjs": script.encode(),
        "pyodide.asm.wasm": module,
    }


def _without_unused_bindings(script: str, loader: str) -> tuple[str, set[str]]:
    """Also returns every name that is left in the scripts, and so might be an export's."""
    if not (found := _BINDINGS.search(script)):
        raise BuildError(f"this Pyodide binds its exports in another way: see {__name__}")
    before, after = script[: found.start()], script[found.end() :]
    used = set(re.findall(_NAME, f"{before} {after} {loader}"))
    variables = [name for name in found[1].split(",") if name in used]
    bindings = ";".join(each for each in found[2].split(";") if _is_used(each, used))
    kept = f"var {','.join(variables)};function assignWasmExports(wasmExports){{{bindings}}}"
    return before + kept + after, used | set(re.findall(_NAME, bindings))


def _is_used(binding: str, used: set[str]) -> bool:
    """A binding reads `_name=Module["_name"]=wasmExports["name"]`."""
    variables = binding.partition("wasmExports[")[0]
    return any(name in used for name in re.findall(_NAME, variables) if name != "Module")


def _with_only(exports: set[str], module: bytes) -> bytes:
    source = BytesIO(module)
    parts = [source.read(8)]  # the magic number and the version
    while kind := source.read(1):
        section = source.read(_read_number(source))
        if kind[0] == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(section) if name in exports]
            section = _number(len(kept)) + b"".join(kept)
        parts += kind, _number(len(section)), section
    return b"".join(parts)


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    source = BytesIO(section)
    for _ in range(_read_number(source)):
        start = source.tell()
        name = source.read(_read_number(source)).decode()
        source.read(1)  # what kind of thing it is
        _read_number(source)  # and which
        yield name, section[start : source.tell()]


def _read_number(source: BytesIO) -> int:
    """Unsigned LEB128: seven bits a byte, the lowest first."""
    byte = source.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * _read_number(source)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)
