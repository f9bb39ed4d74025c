"""The command plugin, from a package that depends on a tagged copy of this one. It builds Flowmap afresh."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from support import PACKAGE, SHOP, run, write

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "App",
    platforms: [.macOS(.v13)],
    dependencies: [.package(url: "URL", from: "1.0.0")],
    targets: [.target(name: "App")]
)
"""


class PluginTests(unittest.TestCase):
    def test_commands_run_from_a_package_that_depends_on_a_version(self):
        folder = Path(tempfile.mkdtemp(prefix="flowmap-plugin-")).resolve()
        self.addCleanup(shutil.rmtree, folder)
        repository, app = folder / "flowmap", folder / "App"
        for name in ["Sources", "Samples", "Tests"]:
            shutil.copytree(PACKAGE / name, repository / name)
        shutil.copy(PACKAGE / "Package.swift", repository)
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false",
               "-c", "tag.gpgSign=false"]  # fmt: skip
        for step in [["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "1.0.0"]]:
            run(*git, *step, cwd=repository)
        write(app, {
            "Package.swift": MANIFEST.replace("URL", repository.as_uri()),
            "Sources/App/App.swift": "",
            "Flows/Shop.swift": SHOP.read_text(encoding="utf-8"),
        })  # fmt: skip

        # The version that the package pins must run, whatever else has the name.
        write(folder, {"bin/flowmap": "#!/bin/sh\nexit 9\n"})
        (folder / "bin/flowmap").chmod(0o755)

        def plugin(*arguments):
            return run("env", f"PATH={folder / 'bin'}:{os.environ['PATH']}",
                       "swift", "package", "--cache-path", folder / "cache", "--security-path", folder / "security",
                       "--allow-writing-to-package-directory", "flowmap", *arguments, cwd=app)  # fmt: skip

        plugin("docs", "Flows", "-o", "Site", "--format", "html")
        self.assertIn("Checkout", (app / "Site/coordinators/checkout.html").read_text(encoding="utf-8"))
        self.assertIn("Main Tabs", plugin("path", "Flows", "--to", "Payment"))
        shutil.copytree(PACKAGE / "Samples/Apps/Trails", app / "Trails")
        plugin("render", "Trails", "--no-cache", "-o", "map.svg")
        self.assertIn("Journal", (app / "map.svg").read_text(encoding="utf-8"))
        plugin("docs", "Flows", "-o", "Site", "--check")
        (app / "Site/screens.html").unlink()
        with self.assertRaisesRegex(AssertionError, r"(?s)exited with 1.*screens\.html"):
            plugin("docs", "Flows", "-o", "Site", "--check")
