"""The DocC format, built by docc. It drops pages and images without a warning, so the tests count them."""

import json
import shutil

from hostile import hostile_app, plain
from support import LEAKY, SHOP, BrowserCase, flowmap, run, write

TOOL_PREFIX = [] if shutil.which("docc") else ["xcrun"]


def nodes(value):
    """Every object within some JSON."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from nodes(child)


def text_of(content):
    return plain("".join(node.get("text") or node.get("code") or "" for node in nodes(content)))


class DocCTests(BrowserCase):
    def convert(self, catalog, *options):
        """Returns each page's data by its path, after checking that every article and image arrived."""
        site = self.folder / "site"
        output = run(*TOOL_PREFIX, "docc", "convert", catalog, "--warnings-as-errors", "--analyze", "-o", site,
                     "--hosting-base-path", "site", *options)  # fmt: skip
        self.assertNotIn("warning:", output)
        root = site / "data/documentation"
        pages = {
            path.relative_to(root).with_suffix("").as_posix(): json.loads(path.read_text(encoding="utf-8"))
            for path in root.rglob("*.json")
        }
        stems = [path.split("/")[-1] for path in pages]
        for article in catalog.rglob("*.md"):
            self.assertEqual(stems.count(article.stem.lower()), 1, article)
        shown = {node["url"].split("/")[-1] for node in nodes(list(pages.values())) if "traits" in node and "url" in node}
        self.assertEqual(sorted(shown), sorted(path.name for path in catalog.rglob("*.svg")))
        return pages

    def test_a_catalog_of_its_own_shows_in_both_themes(self):
        flowmap("docs", SHOP, "-o", self.folder / "Shop.docc")
        pages = self.convert(self.folder / "Shop.docc")
        self.assertEqual(len(pages), 30)
        self.assertEqual(pages["shop"]["metadata"]["title"], "Shop app")
        for scheme, name in [("light", "coordinator-cart.svg"), ("dark", "coordinator-cart~dark.svg")]:
            # DocC asks for this optional file on every page.
            write(self.folder, {"site/theme-settings.json": "{}"})
            page = self.open(f"{self.serve()}/site/documentation/shop/coordinator-cart/", color_scheme=scheme)
            page.wait_for_selector("main picture img")
            self.assertEqual(self.visible_images(page, "main picture img"), [name])

    def test_a_plain_folder_gets_a_catalog(self):
        flowmap("docs", LEAKY, "-o", self.folder / "out", "--format", "docc", "--source-url", "https://example.invalid/x")
        (catalog,) = (self.folder / "out").glob("*.docc")
        self.assertIn("retain-cycle", json.dumps(self.convert(catalog)))

    def test_pages_join_a_module_whose_names_they_share(self):
        catalog = self.folder / "App.docc"
        write(self.folder, {
            "App.swift": "public class Cart {}\npublic class CartCoordinator {}\npublic struct Screens {}\n",
            "App.docc/App.md": "# ``App``\n\nThe module.\n",
            "App.docc/Guides/Coordinator-Cart.md": "# Our cart\n\nOurs.\n\n![Ours](navigation-tree.svg)\n",
            "App.docc/Art/navigation-tree.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        })  # fmt: skip
        (self.folder / "symbols").mkdir()
        run(*TOOL_PREFIX, "swiftc", "App.swift", "-module-name", "App", "-emit-module", "-emit-symbol-graph",
            "-emit-symbol-graph-dir", "symbols", cwd=self.folder)  # fmt: skip
        flowmap("docs", SHOP, "-o", catalog / "Navigation")
        flowmap("docs", LEAKY, "-o", catalog / "Second")
        flowmap("docs", SHOP, "-o", catalog / "Navigation", "--check")
        pages = self.convert(catalog, "--additional-symbol-graph-dir", self.folder / "symbols")
        titles = [page["metadata"]["title"] for page in pages.values()]
        self.assertLessEqual({"App", "Our cart", "CartCoordinator", "Shop app", "Checkout"}, set(titles))
        self.assertEqual(titles.count("Cart"), 3)

    def test_any_text_stays_text(self):
        texts = hostile_app(self.folder / "app.json", seed=3, count=150)
        flowmap("docs", self.folder / "app.json", "-o", self.folder / "App.docc")
        pages = self.convert(self.folder / "App.docc")
        allowed = set("text codeVoice strong reference image heading paragraph table orderedList unorderedList".split())
        for page in pages.values():
            content = [page.get("abstract"), page.get("primaryContentSections")]
            self.assertLessEqual({node["type"] for node in nodes(content) if "type" in node}, allowed)
            self.assertEqual([node for node in page["references"].values() if node["type"] not in ("topic", "image", "section")], [])
        own = {plain(page["metadata"]["title"]): page for path, page in pages.items() if "/coordinator-" in path}
        self.assertEqual(sorted(own), sorted(map(plain, texts)))
        for text in map(plain, texts):
            self.assertEqual(text_of(own[text]["abstract"]), text)
            screens = next(node for node in nodes(own[text]["primaryContentSections"]) if node.get("type") == "table")
            self.assertEqual([text_of(cell) for cell in screens["rows"][1]].count(text), 3)
