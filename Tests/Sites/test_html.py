"""The static site, in Chromium."""

import subprocess
from urllib.parse import urldefrag

from hostile import assert_texts_stay_text, hostile_app, plain
from playwright.sync_api import expect
from support import FLOWMAP, PACKAGE, SHOP, BrowserCase, flowmap

STAYS = PACKAGE / "Samples/Flows/Stays.swift"


class SiteTests(BrowserCase):
    def build(self, source=SHOP):
        flowmap("docs", source, "-o", self.folder / "deep/site", "--format", "html")
        return (self.folder / "deep/site").as_uri()

    def crawl(self, base, width):
        """Follows every link from the overview, and returns the pages that it met."""
        page = self.open(f"{base}/index.html", width=width)
        pending, links, ids = [page.url], set(), {}
        while pending:
            url = pending.pop()
            if url in ids:
                continue
            self.assertTrue(url.startswith(base), url)
            page.goto(url)
            self.visible_images(page, "img")
            self.assertEqual(page.locator("img:not([alt]), img[alt='']").count(), 0)
            self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), width, url)
            ids[url] = page.eval_on_selector_all("[id]", "(all) => all.map((one) => one.id)")
            found = page.eval_on_selector_all("a[href]", "(all) => all.map((one) => one.href)")
            links.update(found)
            pending += [urldefrag(link).url for link in found]
        for url, fragment in map(urldefrag, links):
            if fragment and not url.endswith("explorer.html"):
                self.assertIn(fragment, ids[url])
        return ids

    def test_no_link_is_broken_on_disk_or_under_a_subpath(self):
        for base, width in [(self.build(), 1440), (f"{self.serve()}/deep/site", 390)]:
            self.assertEqual(len(self.crawl(base, width)), len(list(self.folder.rglob("*.html"))))

    def test_the_theme_follows_the_system_until_it_is_switched(self):
        base = self.build()
        page = self.open(f"{base}/coordinators/cart.html", color_scheme="dark")
        self.assertEqual(self.visible_images(page, "img"), ["coordinator-cart~dark.svg"])
        page.click("#theme")
        page.goto(f"{base}/coordinators/auth.html")
        self.assertEqual(self.visible_images(page, "img"), ["coordinator-auth.svg"])

    def test_a_page_and_the_explorer_lead_to_each_other(self):
        page = self.open(f"{self.build()}/coordinators/checkout.html")
        page.click("text=Open in the explorer")
        page.get_by_role("button", name="Payment, screen").click()
        expect(page.locator("#details h1")).to_have_text("Payment")
        page.get_by_role("link", name="Page", exact=True).click()
        expect(page.locator("article h1")).to_have_text("Payment")

    def test_an_older_link_to_a_screen_lands_on_its_row(self):
        page = self.open(f"{self.build()}/coordinators/checkout.html#screen-payment")
        page.locator("tr:has(:target)").get_by_role("link", name="Payment").click()
        expect(page.locator("article ol li").last).to_have_text('On Shipping, trigger "continue" → Payment')

    def test_every_page_searches_by_keyboard_and_forgives_spaces_and_case(self):
        base = self.build(STAYS)
        cases = [
            ("index.html", "TWO step", "Two-Step Setup", "Screen in Settings"),
            ("findings.html", "meetyour", "Host", "“Meet your host” on Stay"),
            ("coordinators/trips.html", "stays://thread", "Thread", "stays://thread/:id"),
            ("screen-pages/stay-host.html", "SELECT", "Stay", "“select” on Explore"),
        ]
        for width in [1440, 390]:
            for path, query, name, remark in cases:
                page = self.open(f"{base}/{path}", width=width)
                page.keyboard.type(f"/{query}")
                expect(page.locator("#matches li").first).to_have_text(name + remark)
                expect(page.locator("#matches li").first).to_be_in_viewport(ratio=1)
                page.keyboard.press("Enter")
                expect(page.locator("article h1")).to_have_text(name)

    def test_the_sidebar_marks_the_page_and_folds_on_a_phone(self):
        url = f"{self.build(STAYS)}/screen-pages/stay-host.html"
        expect(self.open(url).locator("#sidebar [aria-current]")).to_have_text("Host")
        page = self.open(url, width=390)
        gallery = page.locator("#sidebar").get_by_role("link", name="Gallery")
        expect(gallery).to_be_hidden()
        page.focus("#sidebar > summary")
        page.keyboard.press("Enter")
        gallery.focus()
        page.keyboard.press("Enter")
        expect(page.locator("article h1")).to_have_text("Gallery")

    def test_a_diagram_is_one_picture_that_pans_and_zooms(self):
        for width in [1440, 390]:
            page = self.open(f"{self.build(STAYS)}/index.html", width=width)
            self.assertEqual(self.visible_images(page, "img"), ["navigation-map.svg", "navigation-tree.svg"])
            picture = page.locator("figure.live img.light").first
            page.locator(".stage").first.focus()
            before = picture.bounding_box()
            page.keyboard.press("ArrowRight")
            self.assertAlmostEqual(picture.bounding_box()["x"], before["x"] - 60, delta=1)
            page.keyboard.press("+")
            self.assertAlmostEqual(picture.bounding_box()["width"], before["width"] * 1.25, delta=1)
            page.get_by_role("button", name="Fit").first.click()
            self.assertLessEqual(picture.bounding_box()["width"], width)

    def test_any_text_stays_text(self):
        texts = hostile_app(self.folder / "app.json", seed=4)
        base = self.build(self.folder / "app.json")
        pages = [path for path in self.folder.rglob("*.html") if path.name != "explorer.html"]
        assert_texts_stay_text(self, [path.read_text(encoding="utf-8") for path in pages], texts)
        flowmap("render", self.folder / "app.json", "-o", self.folder / "one.html")
        for url in [f"{base}/explorer.html", (self.folder / "one.html").as_uri()]:
            page = self.open(url)
            for index, text in enumerate(texts):
                page.evaluate("(id) => { location.hash = new URLSearchParams({ select: id }) }", f"c{index}/{text}")
                page.wait_for_function("(name) => document.querySelector('#details dd')?.textContent === name", arg=text)
                self.assertEqual(plain(page.text_content("#details h1")), plain(text))
                self.assertEqual(page.locator("#stage .current").count(), 1)
                self.assertEqual(page.locator(".explorer :is(img, script, b)").count(), 0)
            page.fill("#search", "<img")
            expect(page.locator("#matches li").first).to_contain_text("<img src=x")

    def test_an_open_page_reloads_under_watch_also_after_an_error(self):
        flow = self.folder / "Shop.swift"
        source = SHOP.read_text(encoding="utf-8")
        flow.write_text(source, encoding="utf-8")
        command = [FLOWMAP, "docs", flow, "-o", self.folder / "site", "--format", "html", "--watch"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as watcher:
            try:
                next(line for line in watcher.stderr if "Watching" in line)
                page = self.open((self.folder / "site/screens.html").as_uri())
                flow.write_text(source.replace('Push("Reviews"', 'Push("Typo"'), encoding="utf-8")
                next(line for line in watcher.stderr if "unknown-target" in line)
                flow.write_text(source.replace('"Reviews"', '"Ratings"'), encoding="utf-8")
                expect(page.locator("article")).to_contain_text("Ratings", timeout=60_000)
            finally:
                watcher.terminate()
