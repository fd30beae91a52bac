"""Before Python runs, when it cannot, and without a network."""

import gzip
import shutil

from playwright.sync_api import expect

from tests.memory_host import SOLUTION, our_packs, pack_source
from tools.web.server import serving
from tools.web.site import site_files, write_site

KEPT_BUILDS = "caches.keys()"
ONLY_ANOTHER_BUILD_IS_KEPT = """async ([old]) => {
  for (let tries = 0; tries < 600; tries++) {
    const names = await caches.keys();
    if (names.length === 1 && names[0] !== old) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return false;
}"""


def shown(page):
    return " ".join(page.inner_text("#cover").split())


def test_a_picture_and_a_bar_come_first_and_a_failed_download_is_explained(visitor, address):
    guest, held = visitor(locale="es-ES"), []
    page = guest.context.new_page()
    page.route("**/python.wasm.packed", lambda route: held.append(route))
    page.goto(address)
    page.wait_for_function("progress.value > 0.2")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.evaluate("document.querySelector('img').naturalWidth") > 0
    assert shown(page) == "Tornos Cargando…"

    held[0].fulfill(status=404)
    expect(page.get_by_role("button", name="Recargar")).to_be_visible()
    assert shown(page) == "Tornos No se ha podido cargar Tornos. Comprueba tu conexión. Recargar"
    assert any("HTTP 404" in error for error in guest.errors)
    guest.errors.clear()


def test_an_old_browser_is_told_so(visitor, address):
    page = visitor(script="delete window.DecompressionStream").context.new_page()
    page.goto(address)
    expect(page.get_by_text("This browser is too old for Tornos.")).to_be_visible()


def test_without_javascript_the_page_says_so_in_both_languages(visitor, address):
    page = visitor(java_script_enabled=False).context.new_page()
    page.goto(address)
    assert shown(page).startswith("Tornos Tornos needs JavaScript.")
    assert "Tornos necesita JavaScript." in shown(page)


def test_a_new_build_replaces_the_kept_one_and_then_works_offline(visitor, site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    (old_code,) = tmp_path.glob("game-*/code.zip.packed")
    packs = [*our_packs(), pack_source("later", ["- - - - 2 1 A"])]
    new_build = site_files(gzip.decompress(old_code.read_bytes()), packs)

    def reload_offline():
        player.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        return tab.reload()

    with serving(tmp_path) as server:
        player = visitor(server.address)
        tab = player.open()
        tab.page.wait_for_function("navigator.serviceWorker.controller")
    reload_offline().play(SOLUTION).has_title("Tornos - Basic 1 - SOLVED!")
    old_build = tab.page.evaluate(KEPT_BUILDS)

    write_site(tmp_path, new_build)
    assert not old_code.exists()
    with serving(tmp_path, server.server_port):
        tab.reload().press("m m").has_title("Tornos - Later 1 - Playing")
        assert tab.page.evaluate(ONLY_ANOTHER_BUILD_IS_KEPT, old_build)
    reload_offline().has_title("Tornos - Later 1 - Playing")
    assert len(tab.records) == 1
