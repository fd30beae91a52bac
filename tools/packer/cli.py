"""The command line. Each subcommand is a module, imported only when it is run."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tornos import __version__
from tornos.engine.tiers import Tier
from tornos.text import Message, UserError, cause_of

from .terminal import tell, tolerate_any_encoding

_MISTAKE = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141

_OPTION = re.compile("-h|--|--[a-z][a-z-]*(=.*)?", re.DOTALL)
_TAKE_A_CHALLENGE = ("solve", "add")
_EDITABLE_PACK = "a pack's folder or its TOML file"
_ANY_PACK = "a pack's folder, its TOML file, or the id of an installed pack"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(Message("{cause} (see {command} --help)", cause=message, command=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    tolerate_any_encoding()
    try:
        status = _run(_parse(list(sys.argv[1:] if argv is None else argv)))
        sys.stdout.flush()
    except UserError as error:
        tell(f"error: {error.message}")
        return _MISTAKE
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        return _PIPE_CLOSED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        tell(f"error: {place}{cause_of(error)}")
        return _MISTAKE
    except KeyboardInterrupt:
        tell("Interrupted.")
        return _INTERRUPTED
    return status


def _run(given: argparse.Namespace) -> int:
    match given.command:
        case "solve":
            from . import solve

            return solve.run(given.text)
        case "new":
            from . import new

            return new.run(given.folder)
        case "add":
            from . import add

            return add.run(given.pack, given.text, given.file, given.tier)
        case "generate":
            from . import generate

            return generate.run(given.tier, given.count, given.seed, given.into)
        case "check":
            from . import check

            return check.run(given.pack, fix=given.fix)
        case "build":
            from . import distribute

            return distribute.run(given.pack, given.out)
        case "sheet":
            from . import sheet

            return sheet.run(given.pack, given.out)
        case _:
            from .census import run

            return run(given.colours, given.greys, given.json)


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    if not words:
        parser.print_help(sys.stderr)
        parser.exit(_MISTAKE)
    if words[0] not in _TAKE_A_CHALLENGE:
        return parser.parse_args(words)
    # A challenge may begin with "-". After a space, argparse does not take it for an option.
    words = [f" {word}" if _is_dashed_text(word) else word for word in words]
    given, rest = parser.parse_known_args(words)
    if unknown := [word for word in rest if word.startswith("-") and word not in ("-", "--")]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    text = [*given.text, *(word for word in rest if word != "--")]
    given.text = None if text in ([], ["-"]) else " ".join(text)
    return given


def _is_dashed_text(word: str) -> bool:
    return word.startswith("-") and word != "-" and not _OPTION.fullmatch(word)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tornos-packer", description="Make level packs for Tornos.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        return commands.add_parser(name, help=summary, description=description)

    solve = command("solve", "print a shortest solution of each challenge")
    solve.add_argument(
        "text", nargs="*", metavar="TEXT", help="a challenge (default: each line of standard input)"
    )
    solve.epilog = "Exits with 1 if any challenge is unsolvable, and with 2 if any is unreadable."

    new = command("new", "start a pack project")
    new.add_argument("folder", type=Path, metavar="DIR", help="its name gives the pack's id")

    add = command("add", "solve challenges and add each at the end of its tier")
    add.add_argument("pack", metavar="PACK", help=_EDITABLE_PACK)
    add.add_argument(
        "text", nargs="*", metavar="TEXT", help="a challenge (default: each line of standard input)"
    )
    add.add_argument("--file", type=Path, metavar="F", help="a file with one challenge a line")
    add.add_argument("--tier", metavar="T", help="any tier's name (default: by the length)")

    generate = command("generate", "make new challenges, one a line")
    generate.add_argument(
        "--tier", type=_tier, metavar="T", help=f"{', '.join(Tier)} (default: spread over all)"
    )
    generate.add_argument("--count", type=_count, default=1, metavar="N", help="(default: 1)")
    generate.add_argument("--seed", metavar="S", help="the same seed gives the same lines")
    generate.add_argument("--into", metavar="PACK", help=f"also add them to {_EDITABLE_PACK}")

    check = command("check", "look for errors and weak levels in a pack")
    check.add_argument("pack", metavar="PACK", help=_ANY_PACK)
    check.add_argument("--fix", action="store_true", help="write the lengths and group the tiers")
    check.epilog = "Exits with 1 if the pack has errors. Warnings do not change the exit code."

    build = command("build", "check a pack, then build its wheel and its sdist")
    build.add_argument("pack", metavar="PACK", help=_ANY_PACK)
    build.add_argument(
        "--out", type=Path, metavar="DIR", help="(default: dist, in the pack's folder)"
    )

    sheet = command("sheet", "write a printable sheet, with the solutions at the end")
    sheet.add_argument("pack", metavar="PACK", help=_ANY_PACK)
    sheet.add_argument("--out", type=Path, required=True, metavar="FILE.html")

    census = command("census", "solve every position of the board, or of one class")
    census.add_argument("--colours", metavar="AB", help="only positions with these colours")
    census.add_argument("--greys", type=int, metavar="N", help="only those with so many greys")
    census.add_argument("--json", action="store_true", help="print JSON in place of tables")
    return parser


def _tier(name: str) -> Tier:
    if tier := Tier.named(name):
        return tier
    raise argparse.ArgumentTypeError(f"“{name}” is not one of {', '.join(Tier)}")


def _count(text: str) -> int:
    if re.fullmatch("[0-9]{1,9}", text) and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from 1 up")
