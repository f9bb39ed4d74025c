"""Flowmap's own PNG code, between files that zlib compressed and Chromium's decoder."""

import re
import struct
import zlib

from support import SHOP, BrowserCase, flowmap

WIDTH, HEIGHT = 440, 60
COLORS = [(200, 30, 60), (20, 120, 250)]


def paeth(left, above, corner):
    return min([left, above, corner], key=lambda value: abs(left + above - corner - value))


def png(color_type, depth, pixels, level, palette=b""):
    """An image whose halves have one of `pixels` each, and whose rows use each filter in turn."""
    row, size = pixels[0] * (WIDTH // 2) + pixels[1] * (WIDTH // 2), len(pixels[0])
    data = bytearray()
    for y in range(HEIGHT):
        data.append(y % 5)
        for x, value in enumerate(row):
            left, above = row[x - size] if x >= size else 0, value if y else 0
            data.append((value - [0, left, above, (left + above) // 2, paeth(left, above, left if y else 0)][y % 5]) % 256)
    header = struct.pack(">IIBBBBB", WIDTH, HEIGHT, depth, color_type, 0, 0, 0)
    stream = zlib.compress(bytes(data), level)
    chunks = [b"IHDR" + header] + [b"PLTE" + palette] * bool(palette) + [b"IDAT" + stream[:9], b"IDAT" + stream[9:], b"IEND"]
    framed = [struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks]
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


class ScreenshotTests(BrowserCase):
    def test_every_kind_of_png_keeps_its_colours_when_shrunk(self):
        wide = [bytes(byte for value in color + (255,) for byte in (value, value)) for color in COLORS]
        cases = {
            "Home": (png(2, 8, [bytes(color) for color in COLORS], 9), COLORS),
            "Category": (png(6, 16, wide, 1), COLORS),
            "Filters": (png(3, 8, [b"\0", b"\1"], 0, bytes(COLORS[0] + COLORS[1])), COLORS),
            "Product": (png(4, 8, [b"\x40\xff", b"\x40\0"], 6), [(64, 64, 64), (255, 255, 255)]),
        }
        for name, (data, _) in cases.items():
            (self.folder / f"{name}.png").write_bytes(data)
        flowmap("docs", SHOP, "-o", self.folder / "site", "--format", "html", "--screenshots", self.folder)
        page = self.open((self.folder / "site/explorer.html").as_uri())
        for name, (_, colors) in cases.items():
            page.get_by_role("button", name=f"{name}, screen").press("Enter")
            seen = page.get_by_alt_text(re.compile(f"of {name}")).evaluate(
                """async (image) => {
                    await image.decode();
                    const canvas = new OffscreenCanvas(220, 30).getContext("2d");
                    canvas.drawImage(image, 0, 0);
                    return [image.naturalWidth, ...[0, 219].map((x) => [...canvas.getImageData(x, 29, 1, 1).data].slice(0, 3))];
                }"""
            )
            self.assertEqual(seen, [WIDTH // 2] + [list(color) for color in colors], name)
