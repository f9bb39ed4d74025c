"""The Markdown format, built by MkDocs and parsed by GitHub's own library."""

import re
import shutil
import sys
from pathlib import Path

import cmarkgfm
from cmarkgfm.cmark import Options
from hostile import assert_texts_stay_text, hostile_app
from support import LEAKY, PACKAGE, SHOP, BrowserCase, flowmap, run, write


class MarkdownTests(BrowserCase):
    def build(self):
        shutil.copy(Path(__file__).with_name("mkdocs.yml"), self.folder)
        run(sys.executable, "-m", "mkdocs", "build", "--strict", cwd=self.folder)

    def test_each_theme_shows_its_own_diagram_legibly(self):
        flowmap("docs", SHOP, "-o", self.folder / "docs")
        self.build()
        for scheme, name in [("light", "coordinator-shop.svg"), ("dark", "coordinator-shop~dark.svg")]:
            page = self.open(f"{self.serve()}/site/coordinators/shop/", color_scheme=scheme)
            self.assertEqual(self.visible_images(page, "article img"), [name])
            scale = page.locator("article img:visible").evaluate("(image) => image.width / image.naturalWidth")
            self.assertGreaterEqual(11 * scale, 9)

    def test_the_recipe_builds(self):
        recipes = (PACKAGE / "docs/recipes.md").read_text(encoding="utf-8")
        write(self.folder, {"mkdocs.yml": re.search(r"file: mkdocs.yml -->\n```yaml\n(.*?)```", recipes, re.S)[1]})
        flowmap("docs", SHOP, "-o", self.folder / "docs/navigation")
        run(sys.executable, "-m", "mkdocs", "build", "--strict", cwd=self.folder)
        self.assertTrue((self.folder / "site/navigation/coordinators/cart/index.html").exists())

    def test_docs_join_a_site_that_has_a_front_page(self):
        write(self.folder, {"docs/index.md": "# Ours\n"})
        flowmap("docs", LEAKY, "-o", self.folder / "docs", "--source-url", "https://example.invalid/blob/main")
        self.build()
        self.assertIn("Ours", (self.folder / "site/index.html").read_text(encoding="utf-8"))
        self.assertIn("retain-cycle", (self.folder / "site/findings/index.html").read_text(encoding="utf-8"))

    def test_any_text_stays_text_in_mkdocs(self):
        texts = hostile_app(self.folder / "app.json", seed=1)
        flowmap("docs", self.folder / "app.json", "-o", self.folder / "docs")
        self.build()
        pages = (self.folder / "site").rglob("index.html")
        assert_texts_stay_text(self, [path.read_text(encoding="utf-8") for path in pages], texts)
        # The theme repeats titles in its menus.
        page = self.open(f"{self.serve()}/site/")
        self.assertEqual(page.locator("img[onerror], a[href^=javascript]").count(), 0)

    def test_any_text_stays_text_on_github(self):
        texts = hostile_app(self.folder / "app.json", seed=2, count=250)
        flowmap("docs", self.folder / "app.json", "-o", self.folder / "docs")
        pages = [
            cmarkgfm.github_flavored_markdown_to_html(path.read_text(encoding="utf-8"), Options.CMARK_OPT_UNSAFE)
            for path in (self.folder / "docs").rglob("*.md")
        ]
        assert_texts_stay_text(self, [f"<article>{page}</article>" for page in pages], texts)
