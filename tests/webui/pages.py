"""Using the companion's pages as a person does."""

from playwright.sync_api import expect

from tests.webui.tables import totals

CONTROLS = "a:visible, button:visible, label.button:visible, select:visible"


class Person:
    """Taps things by their names, waits until the change is saved, and counts the taps."""

    def __init__(self, page):
        self.page = page
        self.taps = 0

    def tap(self, name, within=None, role="button"):
        self._tap(self._area(within).get_by_role(role, name=name, exact=not name.endswith(":")))

    def tap_key(self, key, within=None):
        """For what is known by its picture, or in any language."""
        self._tap(self._area(within).locator(f"[data-key='{key}']:visible").last)

    def answer(self, index):
        self._tap(self.page.locator(f"[data-answer='{index}']"))

    def _area(self, within):
        return self.page.locator(within) if isinstance(within, str) else within or self.page

    def _tap(self, target):
        # Asked of the target, which is waited for: the last tap may still be changing the page.
        target.tap() if target.evaluate("() => navigator.maxTouchPoints") else target.click()
        self.taps += 1
        expect(self.page.locator("body")).not_to_have_attribute("aria-busy", "true")

    def choose(self, label, *files):
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("label", has_text=label).click()
        chooser.value.set_files(files)
        self.taps += 1

    def photograph(self, photo):
        self.page.goto("/")
        self.page.locator("input[capture]").set_input_files(photo)
        self.page.wait_for_url("**/games/*")

    def claim_hands(self, table):
        """They lie in the order of `table`'s, and the last needs no tap."""
        for colour in list(table.hands)[:-1]:
            self.tap_key(f"claim {colour}")

    def give_hands(self, table):
        """Tap the tiles that each player holds, of those that are offered."""
        for _ in table.hands:
            group = self.page.locator("[data-hand]")
            for tile in table.hands[group.get_attribute("data-hand")]:
                if group.locator(f"[data-key='{tile}']").count():
                    self.tap_key(str(tile), group)
            self.tap_key("hand done")

    def is_at(self, step):
        expect(self.page.locator("#step")).to_have_attribute("data-step", step)

    def sees_one_screen(self):
        assert self.page.locator(CONTROLS).count() <= 25
        assert self.page.locator("main .primary:visible").count() <= 1
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def sees_totals(self, table):
        for colour, total in totals(table).items():
            expect(self.page.locator(f"[data-player={colour}] .total")).to_have_text(str(total))

    def sees_headline(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(text)
