"""Build the browser edition, and serve it to this computer."""

import argparse
import signal
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .node import BuildError
from .server import Server
from .site import build

_USUAL_PORT = 8360  # Always the same, because a browser keeps progress for each port apart.


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(port: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed
    with TemporaryDirectory(prefix="tornos-web-") as folder:
        try:
            server = Server(Path(folder), port)
        except OSError as error:
            raise BuildError(f"port {port}: {error.strerror}. Choose another with --port") from None
        with server, suppress(KeyboardInterrupt):
            build(Path(folder))
            print(f"Play at {server.address} (Ctrl+C stops the server)", flush=True)
            server.serve_forever()


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py web", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--out", type=Path, metavar="DIR", help="only build, into this folder")
    choice.add_argument(
        "--port", type=_port, default=_USUAL_PORT, help="serve on this port (default: %(default)s)"
    )
    options = parser.parse_args(arguments)
    try:
        if options.out:
            build(options.out)
            print(f"The site is in {options.out}")
        else:
            _serve(options.port)
    except (BuildError, OSError) as error:
        print(f"web: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
