"""What the tests with real site generators and a real browser share. `make test-sites` runs them."""

import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from playwright.sync_api import sync_playwright

PACKAGE = Path(__file__).resolve().parents[2]
FLOWMAP = os.environ.get("FLOWMAP", PACKAGE / ".build/debug/flowmap")
SHOP = PACKAGE / "Samples/Flows/Shop.swift"
LEAKY = PACKAGE / "Samples/Flows/Leaky.swift"


def run(*command, cwd=None):
    """Returns all that a command printed, and fails with it unless the command succeeds."""
    result = subprocess.run(
        [str(word) for word in command], cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    if result.returncode != 0:
        raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


def flowmap(*arguments):
    return run(FLOWMAP, *arguments)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class FolderCase(unittest.TestCase):
    """Each test gets a temporary folder, with a space in its path."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="flowmap site ")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)


class BrowserCase(FolderCase):
    """A test fails on any console error, dialog, failed request or request to another host."""

    @classmethod
    def setUpClass(cls):
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        cls.browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        cls.addClassCleanup(cls.browser.close)

    def serve(self):
        """Serves the test's folder on the loopback address, and returns its URL."""
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def open(self, url, width=1440, **options):
        context = self.browser.new_context(viewport={"width": width, "height": 900}, **options)
        problems = []
        self.addCleanup(lambda: self.assertEqual(problems, []))
        self.addCleanup(context.close)

        def refuse(route):
            problems.append(f"request for {route.request.url}")
            route.abort()

        context.route(lambda address: not address.startswith(("file:", "data:", "http://127.0.0.1:")), refuse)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and problems.append(f"{message.text} {message.location}"))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("dialog", lambda dialog: (problems.append(f"dialog {dialog.message}"), dialog.dismiss()))
        page.goto(url)
        return page

    def visible_images(self, page, selector):
        """The file name of each image that shows, once all have loaded."""
        return page.eval_on_selector_all(
            selector,
            """async (images) => {
                const shown = images.filter((image) => image.checkVisibility());
                for (const image of shown) image.loading = "eager";
                await Promise.all(shown.map((image) => image.decode()));
                return shown.map((image) => new URL(image.currentSrc).pathname.split("/").pop());
            }""",
        )
