"""What to tell a player whose browser will not promise to keep their progress."""

from tornos.game.base.inputs import Advised
from tornos.text import Message

WORTH_KEEPING = 3
"""So many solved challenges are something to lose. The first wins are left in peace."""

_ADVICE = Message(
    "This browser may clear your progress. "
    "To keep it, install Tornos from the browser's menu, or export it."
)
# There an installed app starts with a storage of its own.
_ADVICE_FOR_SAFARI = Message(
    "Safari clears your progress after a week away. "
    "To keep it, export it, add Tornos to the Home Screen or the Dock, and import it there."
)


def storage_advice(*, safari: bool) -> Advised:
    return Advised("storage", _ADVICE_FOR_SAFARI if safari else _ADVICE)
