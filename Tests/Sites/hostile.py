"""A seeded app whose every text is made of what means something in Markdown, DocC, HTML or a path."""

import html.parser
import json
import random
import re

WHOLE = [
    "../x", "Home", "home", "🛒", "🎉", "index", "README", "Topics", "Screens", "con", "__proto__", "constructor",
    "<img src=x onerror=alert(1)>", "</script><script>alert(1)</script>", "[x](javascript:alert(1))", "<!--<script>",
    "``Symbol``", "<doc:Missing>", "@Metadata { @TechnologyRoot }", "![x](missing.png)", "1. one", "- Note: aside", "---",
    "    code", "# title #", "> quote", "!!! note", ": term", "[^1]: note", "{{ liquid }}", "{: onclick=alert(1) }",
    "https://example.invalid/a", "www.example.invalid", ":smile:", "$x$", "a|b", "^", '"', "\\", "&amp;", "Foo<Bar>",
]  # fmt: skip
PIECES = list("\\`*_{}[]()<>#+-.!|~^$@&\"':;=%/ \n\t1a") + [
    "**", "``", "```", "--", "...", "~~", "==", "++", "<b>", "</td>", "-->", "&#60;", "\r\n", "\u2028", "\x01", "é",
    "<\u0301", "日本語", "שלום", "word", "alert(1)",
]  # fmt: skip


def plain(text):
    """Text as a reader sees it: control characters and runs of blanks are one space."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def hostile_app(path, seed=1, count=70):
    """Writes graph JSON in which coordinator i has text i in every field. Returns the texts."""
    generator = random.Random(seed)
    texts = list(WHOLE)
    while len(texts) < count:
        text = "".join(generator.choices(PIECES, k=generator.randint(1, 7)))
        if plain(text) and plain(text) not in map(plain, texts):
            texts.append(text)
    graph = {"formatVersion": 1, "name": texts[13], "roots": [{"to": "c0", "kind": "root"}]}
    graph.update(coordinators=[], screens=[], transitions=[], deepLinks=[], unresolved=[])
    for index, text in enumerate(texts):
        own, screen = f"c{index}", f"c{index}/{text}"
        graph["coordinators"].append({"id": own, "name": text, "type": text, "summary": text, "router": text})
        graph["screens"].append({"id": screen, "name": text, "type": text, "summary": text, "coordinator": own})
        graph["deepLinks"].append({"pattern": text, "to": screen})
        graph["unresolved"].append({"message": text, "source": {"file": "App.swift", "line": 1}})
        for child in range(3 * index + 1, min(3 * index + 4, len(texts))):
            move = {"from": screen, "to": f"c{child}", "kind": "push", "origin": "screen"}
            graph["transitions"].append({**move, "trigger": text, "condition": text, "passing": text})
    path.write_text(json.dumps(graph), encoding="utf-8")
    return texts


class Article(html.parser.HTMLParser):
    """The elements within <article>, with the text of each."""

    TAGS = set("h1 h2 p ul ol li div table thead tbody tr th td a strong code img hr figure figcaption span button".split())
    ATTRIBUTES = {"href", "id", "src", "alt", "class", "data-label", "data-key", "tabindex", "role", "aria-label"}

    def __init__(self, source):
        super().__init__()
        self.elements = []
        self.open = []
        self.feed(source[source.index(">", source.index("<article")) + 1 : source.rindex("</article>")])

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "attributes": dict(attributes), "text": ""})
        if tag not in ("img", "hr"):
            self.open.append(self.elements[-1])

    def handle_endtag(self, tag):
        if tag not in ("img", "hr"):
            assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["text"] += data

    def texts(self, tag):
        return [plain(element["text"]) for element in self.elements if element["tag"] == tag]


def assert_texts_stay_text(case, sources, texts):
    """Checks the HTML of every page of a hostile app."""
    articles = [Article(source) for source in sources]
    for article in articles:
        for element in article.elements:
            case.assertIn(element["tag"], Article.TAGS, element)
            case.assertLessEqual(set(element["attributes"]), Article.ATTRIBUTES, element)
            case.assertRegex(element["attributes"].get("href", ""), r"^[\w./#=~-]*$")
            case.assertRegex(element["attributes"].get("src", "images/a.svg"), r"images/[\w~-]+\.svg")
    pages = {article.texts("h1")[0]: article for article in articles if "Ownership" in article.texts("h2")}
    case.assertEqual(sorted(pages), sorted(map(plain, texts)))
    for index, text in enumerate(map(plain, texts)):
        page = pages[text]
        case.assertEqual(page.texts("p")[0], text)
        case.assertIn(f"Type: {text}", page.texts("li"))
        # The screen's name, type and summary; the deep link's pattern, screen and coordinator; then each start.
        starts = len(texts[3 * index + 1 : 3 * index + 4])
        case.assertEqual(page.texts("td").count(text), 6 + 3 * starts, page.texts("td"))
    items = [item for article in articles for item in article.texts("li")]
    for text in texts:
        case.assertIn(plain(f"{text} (App.swift)"), items)
