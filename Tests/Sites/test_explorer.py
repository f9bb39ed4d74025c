"""The explorer as the one file that `render --format html` writes, in Chromium."""

from playwright.sync_api import expect
from support import PACKAGE, SHOP, BrowserCase, flowmap, write

PLAIN_APP = """
import FlowDescription
let flow = Flow("Plain") {
    Coordinator("Screens", implied: true) {
        Screen("Home") { Push("Cart", on: "didTap", control: "<b>Buy</b>") }
        Screen("Cart", title: "Your Bag")
    }
}
"""


class ExplorerTests(BrowserCase):
    def explore(self, fragment="", flow=SHOP, **options):
        flowmap("render", flow, "-o", self.folder / "shop.html")
        self.page = self.open((self.folder / "shop.html").as_uri() + fragment, **options)
        self.heading = self.page.locator("#details h1")
        self.view = self.page.locator("#views [aria-current]")
        expect(self.page.locator("#stage > svg")).to_be_visible()
        return self.page

    def node(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def lit(self):
        return self.page.eval_on_selector_all("#stage .node.lit", "(all) => all.map((one) => one.ariaLabel).sort()")

    def test_a_screen_lights_up_its_ways_in_and_out(self):
        page = self.explore("#view=flow")
        self.node("Category, screen").click()
        expect(self.heading).to_have_text("Category")
        self.assertEqual(self.lit(), [f"{name}, screen" for name in ["Category", "Filters", "Home", "Product"]])
        expect(page.locator("#details")).to_contain_text("push, on “select”, passing productID")
        expect(self.node("Payment, screen")).to_have_css("opacity", "0.22")
        page.keyboard.press("Escape")
        expect(self.node("Payment, screen")).to_have_css("opacity", "1")

    def test_it_opens_on_the_map_where_a_row_selects_its_screen(self):
        page = self.explore()
        expect(self.view).to_have_text("Map")
        page.locator("#stage .row[aria-label='Reviews, screen']").focus()
        page.keyboard.press("Enter")
        expect(self.heading).to_have_text("Reviews")
        expect(self.view).to_have_text("Map")
        self.assertEqual(self.lit(), ["Product, screen"])

    def test_a_scanned_move_shows_the_calls_behind_it(self):
        page = self.explore(flow=PACKAGE / "Samples/Apps/Recipes")
        page.locator("#stage .row.push").first.click()
        calls = page.locator("#details .calls").first
        calls.locator("summary").focus()
        page.keyboard.press("Enter")
        expect(calls.locator("li").last).to_be_visible()
        expect(calls.locator("li").last).to_contain_text(".swift")

    def test_a_coordinator_is_gone_into_and_back_out_of(self):
        page = self.explore("#view=tree")
        self.node("Checkout, coordinator").click()
        expect(self.view).to_have_text("Checkout")
        expect(self.node("Shipping, screen")).to_be_visible()
        page.go_back()
        expect(self.view).to_have_text("Coordinators")

    def test_the_address_restores_a_selection(self):
        page = self.explore()
        self.node("Sign Up, screen").click(position={"x": 20, "y": 8})
        expect(self.heading).to_have_text("Sign Up")
        other = self.open(page.url)
        expect(other.locator("#stage .current")).to_have_attribute("aria-label", "Sign Up, screen")
        other.goto(page.url.split("#")[0] + "#view=gone&select=gone&step=99")
        expect(other.locator("#details h1")).to_have_text("Shop app")

    def test_the_keyboard_searches_and_walks_the_journey(self):
        page = self.explore("#view=tree")
        page.keyboard.type("/paym")
        page.keyboard.press("Enter")
        expect(self.heading).to_have_text("Payment")
        for name in ["App", "Launch", "Main Tabs", "Cart", "Cart", "Checkout", "Shipping", "Payment"]:
            before = page.text_content("#details .kind")
            page.keyboard.press("]")
            expect(page.locator("#details .kind")).not_to_have_text(before)
            self.assertTrue(page.get_attribute("#stage .current", "aria-label").startswith(name))
        page.keyboard.press("[")
        expect(page.locator(".journey [aria-current] a")).to_have_text("Shipping")

    def test_an_app_without_coordinators_is_searched_by_title_and_told_in_controls(self):
        write(self.folder, {"Plain.swift": PLAIN_APP})
        page = self.explore(flow=self.folder / "Plain.swift")
        details = page.locator("#details")
        expect(details).not_to_contain_text("coordinator", ignore_case=True)
        page.keyboard.type("/your b")
        expect(page.locator("#matches")).to_contain_text("Screen, titled “Your Bag”")
        page.keyboard.press("Enter")
        expect(self.heading).to_have_text("Cart")
        for text in ["Your Bag", "push, on tapping “<b>Buy</b>”", "trigger “didTap”"]:
            expect(details).to_contain_text(text)
        page.keyboard.press("]")
        expect(page.locator(".journey")).not_to_contain_text("coordinator")

    def test_tab_and_enter_choose_in_the_diagram(self):
        page = self.explore("#view=tree")
        page.focus("#search")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(self.view).to_have_text("App")

    def test_dragging_pans_without_selecting_and_the_wheel_zooms(self):
        page = self.explore("#view=flow")
        before = self.node("Home, screen").bounding_box()
        page.mouse.move(before["x"] + 20, before["y"] + 10)
        page.mouse.down()
        page.mouse.move(before["x"] + 120, before["y"] + 60, steps=4)
        page.mouse.up()
        self.assertAlmostEqual(self.node("Home, screen").bounding_box()["x"], before["x"] + 100, delta=1)
        expect(self.heading).to_have_text("Shop app")
        page.mouse.wheel(0, -300)
        page.wait_for_function("(width) => document.querySelector('[aria-label=\"Home, screen\"]').getBoundingClientRect().width > width", arg=before["width"] * 1.5)  # fmt: skip
        page.keyboard.press("0")
        self.assertAlmostEqual(self.node("Home, screen").bounding_box()["width"], before["width"], delta=3)

    def test_the_diagram_changes_with_the_theme(self):
        page = self.explore()
        background = page.locator("#stage .background")
        expect(background).to_have_css("fill", "rgb(255, 255, 255)")
        page.click("#theme")
        expect(background).to_have_css("fill", "rgb(13, 17, 23)")

    def test_a_phone_has_room_for_diagram_and_details(self):
        page = self.explore(width=375, has_touch=True)
        self.node("Launch, screen").tap(position={"x": 20, "y": 8})
        expect(self.heading).to_have_text("Launch")
        expect(self.heading).to_be_in_viewport()
        self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), 375)
        self.assertGreater(page.locator("#stage").bounding_box()["height"], 350)
