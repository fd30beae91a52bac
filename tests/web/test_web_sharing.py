"""Links and the clipboard."""

from tests.memory_host import BASIC_1, SOLUTION
from tornos.game.base.commands import Action

LINK = "#9%20NO%20S%20NSO%20O%202%203%20A"
CUSTOM = "Tornos - Custom - Playing"


def test_a_link_opens_once_and_a_bad_one_is_explained_in_plain_text(visitor, address):
    tab = visitor().open(LINK).has_title(CUSTOM)
    assert tab.page.url == address
    tab.play(SOLUTION[:11]).reload().play(SOLUTION[12:]).has_title("Tornos - Custom - SOLVED!")

    tab.page.goto(f"{address}#NO%20%26amp%20NSO%20O%202%203%20A")
    tab.says("That text can't be played").says("&amp").has_title("Tornos - Custom - SOLVED!")
    tab.press("a").page.goto(f"{address}#%ff%")
    tab.says("That text can't be played")


def test_the_clipboard_carries_notation_and_links(visitor, address):
    tab = visitor(permissions=["clipboard-read", "clipboard-write"]).open()
    read, write = "navigator.clipboard.readText()", "text => navigator.clipboard.writeText(text)"
    tab.press("Control+c").says(f"Copied: 9 {BASIC_1}")
    assert tab.page.evaluate(read) == f"9 {BASIC_1}"
    tab.choose(Action.COPY_LINK).says("Copied: http")
    assert tab.page.evaluate(read) == address + LINK

    tab.press("Control+v").has_title(CUSTOM)
    tab.page.evaluate(write, "- - - - 2 1 A\n- - - - 3 1 A")
    tab.choose(Action.PASTE).has_title("Tornos - Pasted 1 - Playing")

    # As on plain HTTP, where there is no such object.
    tab.page.evaluate("delete Navigator.prototype.clipboard")
    tab.choose(Action.PASTE).says("The clipboard cannot be reached.")
    tab.press("Control+c").says("Copied: 1 - - - - 2 1 A").press("Control+v").has_title(CUSTOM)
