"""Progress in the browser's storage, and in files."""

import tomllib

from playwright.sync_api import expect

from tests.memory_host import SOLUTION, Player
from tornos.game.base.commands import Action

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FILL_STORAGE = """for (let size = 2 ** 22, name = 0; size >= 1; name++) {
  try { localStorage.setItem(`filler${name}`, "x".repeat(size)); } catch { size /= 2; }
}"""
EMPTY_STORAGE = """for (const name of Object.keys(localStorage)) {
  if (name.startsWith("filler")) localStorage.removeItem(name);
}"""


def import_file(tab, data):
    tab.file_to_choose = {"name": "progress.toml", "mimeType": "text/plain", "buffer": data}
    return tab.choose(Action.IMPORT)


def test_two_tabs_keep_both_records_even_if_one_writes_over_the_other(visitor):
    player = visitor()
    first, second = player.open(), player.open("#-%20-%20-%20-%2021A")
    first.play(SOLUTION).has_title("Tornos - Basic 1 - SOLVED!")
    only_the_first = first.stored("progress.toml")
    both = "localStorage['tornos/progress.toml'].split('[[records]]').length === 3"
    second.page.wait_for_function("localStorage['tornos/progress.toml']")
    second.play("Ai").page.wait_for_function(both)
    first.page.wait_for_function(both)

    # What is left when both write in the same instant.
    first.page.evaluate("text => { localStorage['tornos/progress.toml'] = text }", only_the_first)
    first.page.wait_for_function(both)
    assert [record["moves"] for record in first.records] == [SOLUTION, "Ai"]


def test_blocked_storage_is_told_and_progress_can_still_be_exported(visitor):
    tab = visitor(script=BLOCK_STORAGE, locale="es-MX").open()
    tab.says("No se puede guardar en este navegador: su almacenamiento está bloqueado", "notices")
    tab.play(SOLUTION).has_title("Tornos - Básico 1 - ¡RESUELTO!")
    with tab.page.expect_download() as offered:
        tab.choose(Action.EXPORT)
    assert offered.value.suggested_filename == "progress.toml"
    (record,) = tomllib.loads(offered.value.path().read_text())["records"]
    assert record["moves"] == SOLUTION


def test_a_desktop_file_is_merged_and_waits_while_the_storage_is_full(visitor):
    from_the_desktop = Player().play(SOLUTION).host.storage.files["progress.toml"]
    tab = visitor().open("#-%20-%20-%20-%2021A").play("Ai")
    import_file(tab, b"\x89PNG\xff").says("it is not a Tornos progress file")

    tab.page.evaluate(FILL_STORAGE)
    import_file(tab, from_the_desktop.decode().encode("utf-16")).says("1 new record was imported")
    tab.says("Can't save in this browser: its storage is full", "notices")
    tab.page.evaluate(EMPTY_STORAGE)
    expect(tab.page.locator("#notices")).to_be_empty()
    assert [record["moves"] for record in tab.records] == ["Ai", SOLUTION]
