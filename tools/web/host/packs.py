"""The packs that were installed when the site was built."""

import json
from typing import Final

from tornos.packs.sources import Source
from tornos.resources import asset

INDEX: Final = "packs/index.json"


def shipped_sources() -> list[Source]:
    return [
        Source(pack["place"], asset(pack["file"]).read_bytes, pack["id"], pack["ours"])
        for pack in json.loads(asset(INDEX).read_bytes())
    ]
