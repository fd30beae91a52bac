"""A visitor to the built site, who plays through the browser's own input and reads the page."""

import tomllib
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.memory_host import ARROWS, MemoryHost, Player
from tornos.engine.notation import read_moves
from tornos.game.base.controls import CONTROLS

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 640, "height": 860}}
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}

expect.set_options(timeout=PATIENCE_MS / 2)


class Visitor:
    """One browser profile."""

    def __init__(self, browser, address, script="", **options):
        self.address = address
        self.errors = []
        self.requests = []
        self.context = context = browser.new_context(**{"locale": "en-GB", **DESKTOP, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(script)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        context.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []
        assert [url for url in self.requests if not url.startswith((self.address, "blob:"))] == []

    def open(self, fragment=""):
        tab = Tab(self.context.new_page())
        tab.page.goto(self.address + fragment)
        return tab.started()


class Tab:
    def __init__(self, page):
        self.page = page
        self.file_to_choose = None
        # From the start, as Playwright misses a chooser that opens soon after it is told to listen.
        page.on("filechooser", lambda chooser: chooser.set_files(self.file_to_choose))

    def started(self):
        self.page.wait_for_selector("html:not([data-state=loading])")
        assert self.page.get_attribute("html", "data-state") == "playing"
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def marks(self):
        """The steps that the start went through."""
        return self.page.evaluate("performance.getEntriesByType('mark').map((mark) => mark.name)")

    def eventually(self, script, is_right):
        """For what a page can only promise, such as its caches."""
        for _ in range(PATIENCE_MS // 100):
            if is_right(found := self.page.evaluate(script)):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(found)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
        return self

    def play(self, moves):
        for token, direction in read_moves(moves):
            self.press(f"{token.lower()} Arrow{ARROWS[direction].title()}")
        return self

    def choose(self, action):
        """A line of the menu, by keys."""
        line = [control.action for control in CONTROLS if control.in_menu].index(action)
        return self.press(f"F10 {'ArrowDown ' * (line + 1)} Enter")

    def place_of(self, hit_id):
        """Where the same scene puts an area. Its font differs, which moves it only a little."""
        size = self.page.viewport_size
        twin = Player(MemoryHost(page=object()), size=(size["width"], size["height"]))
        return twin.point_at(hit_id)

    def has_title(self, title):
        expect(self.page).to_have_title(title)
        return self

    def says(self, text, line="message"):
        expect(self.page.locator(f"[aria-live] #{line}")).to_contain_text(text)
        return self

    def stored(self, name):
        return self.page.evaluate("name => localStorage.getItem(`tornos/${name}`)", name)

    @property
    def records(self):
        return tomllib.loads(self.stored("progress.toml") or "").get("records", [])

    def picture(self):
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")
