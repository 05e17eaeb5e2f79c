"""Using the companion's pages as a person does."""

from playwright.sync_api import expect

from tests.webui.tables import totals


class Person:
    """Taps things by their names, waits until the change is saved, and counts the taps."""

    def __init__(self, page):
        self.page = page
        self.taps = 0

    def tap(self, name, within=None, role="button"):
        self._tap(self._area(within).get_by_role(role, name=name, exact=not name.endswith(":")))

    def tap_key(self, key, within=None):
        """For what is known by its picture, or in any language."""
        self._tap(self._area(within).locator(f"[data-key='{key}']"))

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
        self.choose("Take photo", photo)
        self.page.wait_for_url("**/games/*")

    def give_hands(self, table):
        """Tap the tiles that each player holds, of those that are offered."""
        for colour, hand in table.hands.items():
            group = self.page.locator(f"#hands [data-hand={colour}]")
            expect(group).to_be_visible()
            for key in (f"{colour} {tile}" for tile in hand):
                if group.locator(f"[data-key='{key}']").count():
                    self.tap_key(key, group)

    def sees_totals(self, table):
        for colour, total in totals(table).items():
            expect(self.page.locator(f"[data-player={colour}] .total")).to_have_text(str(total))

    def sees_headline(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(text)
