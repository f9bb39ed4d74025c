"""The static site, in Chromium."""

import subprocess
from urllib.parse import urldefrag

from hostile import assert_texts_stay_text, hostile_app, plain
from playwright.sync_api import expect
from support import FLOWMAP, SHOP, BrowserCase, flowmap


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
        for base, width in [(self.build(), 1440), (f"{self.serve()}/deep/site", 375)]:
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
        expect(page.locator("tr:has(:target) strong")).to_have_text("Payment")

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
