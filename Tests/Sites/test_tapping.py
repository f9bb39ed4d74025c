"""Tapping through an app in the explorer, in Chromium."""

from playwright.sync_api import Locator, Page, expect
from support import PACKAGE, BrowserCase, flowmap, write

STAYS = PACKAGE / "Samples/Apps/Stays"
AWKWARD = """
import FlowDescription
let flow = Flow("Plain") {
    Coordinator("Main") {
        Screen("Home") { Push("a:b&c", control: "<img src=x onerror=alert(1)>") }
        Screen("a:b&c") { PopToRoot(control: "Start over") }
    }
}
"""


class TappingTests(BrowserCase):
    def start(self, app: object = STAYS, width: int = 1440) -> Page:
        flowmap("render", app, "-o", self.folder / "app.html")
        self.page = self.open((self.folder / "app.html").as_uri(), width=width)
        self.page.get_by_role("link", name="Tap through").click()
        return self.page

    def control(self, name: str) -> Locator:
        return self.page.locator("#phone").get_by_role("link", name=name).first

    def expect_place(self, name: str) -> None:
        expect(self.page.locator("#details .place strong")).to_have_text(name)

    def test_a_journey_pushes_rises_and_comes_back(self) -> None:
        page = self.start()
        self.expect_place("Explore")
        self.control("Stay").click()
        self.expect_place("Stay")
        expect(page.locator("#stage .current")).to_have_attribute("aria-label", "Stay, screen")
        self.control("Reserve").click()
        expect(page.locator("#phone")).to_have_class("sheet")
        self.control("Confirm and pay").click()
        page.reload()
        self.expect_place("Confirmation")
        self.control("Done").click()
        self.expect_place("Stay")
        self.control("Back").click()
        self.control("Profile").click()
        self.expect_place("Profile")
        page.go_back()
        self.expect_place("Explore")

    def test_a_deep_link_jumps_with_its_way_beneath(self) -> None:
        page = self.start()
        page.get_by_role("link", name="stays://stay").click()
        self.expect_place("Stay")
        page.keyboard.press("Escape")
        self.expect_place("Explore")

    def test_it_works_by_keyboard_at_390_pixels(self) -> None:
        page = self.start(width=390)
        self.control("Filters").focus()
        page.keyboard.press("Enter")
        self.expect_place("Filters")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        self.expect_place("Explore")
        self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), 390)
        expect(page.locator("#phone nav")).to_be_in_viewport()

    def test_users_text_stays_text_and_a_stale_address_starts_over(self) -> None:
        write(self.folder, {"Plain.swift": AWKWARD})
        page = self.start(self.folder / "Plain.swift")
        self.control("<img src=x onerror=alert(1)>").click()
        self.expect_place("a:b&c")
        self.control("Start over").click()
        self.expect_place("Home")
        page.evaluate("location.hash = '#at=push:gone&at=nonsense'")
        self.expect_place("Home")
