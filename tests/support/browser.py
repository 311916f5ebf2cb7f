"""Drives headless Chromium through its debugging pipe."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

CHROMIUM = sys.platform == "linux" and (shutil.which("google-chrome") or shutil.which("chromium"))
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on Linux")
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
# No test needs a GPU process, the browser's own window and pages, or a spare renderer.
FRUGAL = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-extensions",
    "--no-first-run",
    "--no-startup-window",
    "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
]


class Browser:
    def __init__(self, process):
        self._process, self._pending, self._count, self._session = process, b"", 0, {}
        self.events = []
        target = self.ask("Target.createTarget", url="about:blank")
        self._session = self.ask("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Runtime", "Log"):
            self.ask(f"{domain}.enable")

    def _next(self):
        replies = self._process.stdout.fileno()
        while b"\0" not in self._pending:
            assert select.select([replies], [], [], 120)[0], "Chromium does not answer"
            self._pending += os.read(replies, 1 << 20) or pytest.fail("Chromium has ended")
        text, _, self._pending = self._pending.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def ask(self, method, **params):
        self._count += 1
        request = {"id": self._count, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._next()).get("id") != self._count:
            pass
        return reply["result"]

    def open(self, path, width=1280, height=900):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        self.ask("Emulation.setDeviceMetricsOverride", **size)
        self.events.clear()
        self.ask("Page.navigate", url=path.as_uri())
        # The blank page before it may report its own load late.
        while not (self.requests and self.seen("Page.loadEventFired")):
            self._next()
        while self.value("location.protocol + document.readyState") != "file:complete":
            pass

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def value(self, expression):
        answer = self.ask("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.value(f"[...{found}].map((element) => element.textContent)")

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def press(self, *keys):
        for key in keys:
            for kind in ("rawKeyDown", "keyUp"):
                self.ask("Input.dispatchKeyEvent", type=kind, key=key)

    def slide_to(self, tick):
        self.value(f"slider.value = {tick}; slider.dispatchEvent(new Event('input'))")

    @property
    def requests(self):
        urls = (sent["request"]["url"] for sent in self.seen("Network.requestWillBeSent"))
        return [url for url in urls if not url.startswith("data:")]

    @property
    def complaints(self):
        """Among them is whatever the page's policy had to block."""
        kinds = ("Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening")
        return [event for kind in kinds for event in self.seen(kind)]


@contextmanager
def started(profile):
    options = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--disable-dev-shm-usage"]
    # Chromium reads descriptor 3 and writes to 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", CHROMIUM]
    command += [*options, *OFFLINE, *FRUGAL, f"--user-data-dir={profile}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as process:
        try:
            yield Browser(process)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
