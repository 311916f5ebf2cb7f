"""Takes the READMEs' screenshots from the app and Chromium: python docs/make_pictures.py"""

import asyncio
import re
import sys
from collections.abc import Iterator
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from rich.cells import cell_len
from textual.strip import Strip

from snake_debug.cli.main import main
from snake_debug.investigation import pipeline
from snake_debug.messages import LANGUAGES, set_language
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.cases.files import read_path
from snake_debug.snake.cases.samples import samples_folder
from snake_debug.ui.app import SnakeApp
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger

DOCS = Path(__file__).parent
PICTURES = DOCS / "pictures"
CELL_WIDTH, CELL_HEIGHT = 9, 19
FONTS = "DejaVu Sans Mono,Menlo,Consolas,D2Coding,Noto Sans CJK KR,monospace"


def shapes(strips: list[Strip]) -> Iterator[str]:
    """Each word is placed by itself, so that columns line up in whatever font the reader has."""
    words = []
    for row, strip in enumerate(strips):
        x, y = 0, row * CELL_HEIGHT
        for text, style, _ in strip.simplify():
            width = cell_len(text) * CELL_WIDTH
            ink, paper = style.color.get_truecolor().hex, style.bgcolor.get_truecolor().hex
            yield f'<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" fill="{paper}"/>'
            look = f'fill="{ink}" font-weight="bold"' if style.bold else f'fill="{ink}"'
            for word in re.finditer(r"[!-~]+|\S", text):
                left = x + cell_len(text[: word.start()]) * CELL_WIDTH
                if word[0].isascii():
                    size = f'textLength="{len(word[0]) * CELL_WIDTH}"'
                else:
                    size = 'font-size="17"'
                words.append(
                    f'<text x="{left}" y="{y + 14}" {size} {look}>{escape(word[0])}</text>'
                )
            x += width
    yield from words


async def shoot(name: str, size: tuple[int, int], program: Path | None = None) -> None:
    debugger = Debugger([Document(case) for case in read_path(samples_folder() / "sample-1.in")])
    features = debugger.features
    async with SnakeApp(debugger).run_test(size=size) as pilot:
        if program:
            investigation = pipeline.Investigation(load_program(program), budget=600)
            features.investigating.begin(investigation, has_input=False)
            while features.investigating.is_busy or not features.lines.variables:
                await asyncio.sleep(0.1)
            # From the line to edit, where the two games are still alike, to the first wrong second.
            await pilot.press("!")
            while not features.lines.variables:
                await asyncio.sleep(0.1)
        else:
            debugger.shared.go(5)
        await pilot.pause()
        strips = debugger._compositor.render_strips()
    width, height = size[0] * CELL_WIDTH, size[1] * CELL_HEIGHT
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="15"'
        ' shape-rendering="crispEdges">'
    )
    picture = "\n".join([opening, *shapes(strips), "</svg>\n"])
    (PICTURES / f"{name}.svg").write_text(picture, encoding="utf-8", newline="\n")


def shoot_page(name: str) -> None:
    """On a phone: as it opens, at the wrong second, and at the line."""
    sys.path.insert(0, str(DOCS.parent))
    from tests.support.browser import started

    width, height, gap = 390, 720, 12
    sheet = Image.new("RGB", (3 * width + 4 * gap, height + 2 * gap), "#5f697c")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, started(Path(folder)) as browser:
        page = Path(folder) / "page.html"
        main(["check", str(DOCS / "snake.py"), "--fix", "--report", str(page)])
        browser.open(page, width, height)
        for at, hints in enumerate((0, 1, 2)):
            for _ in range(hints):
                browser.click("#next-hint")
                browser.settle()
            sheet.paste(Image.open(BytesIO(browser.picture())), (gap + at * (width + gap), gap))
    sheet.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for language in LANGUAGES:
        set_language(language)
        asyncio.run(shoot(f"program-{language}", (100, 24), DOCS / "snake.cpp"))
        asyncio.run(shoot(f"replay-{language}", (80, 24)))
        shoot_page(f"page-{language}")
        sample, animation = samples_folder() / "sample-3.in", PICTURES / f"compare-{language}.gif"
        main(["export", str(sample), "--compare", "turn-early", "-o", str(animation), "--force"])
