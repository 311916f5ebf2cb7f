"""Drives headless browsers: Chromium through its debugging pipe, and Firefox by WebDriver BiDi."""

import json
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from threading import Thread

import pytest
from websockets.sync.client import connect

CHROMIUM = sys.platform == "linux" and (shutil.which("google-chrome") or shutil.which("chromium"))
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on Linux")
FIREFOX = sys.platform == "linux" and shutil.which("firefox-esr")
needs_firefox = pytest.mark.skipif(not FIREFOX, reason="needs firefox-esr on Linux")
FIREFOX_OFFLINE = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}
FIREFOX_KEYS = {
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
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

IN_SIGHT = """(element) => {
  const box = element.getBoundingClientRect();
  // A phone's scroll bar lies over the right edge.
  const far = box.right - Math.min(16, box.width / 4);
  const corners = [[box.left + 3, box.top + 3], [far, box.bottom - 3]];
  return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


class Browser:
    """A subclass has `open`, `value`, `press`, `pointer` and `picture`."""

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.value(f"[...{found}].map((element) => element.textContent)")

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def slide_to(self, tick):
        self.value(f"slider.value = {tick}; slider.dispatchEvent(new Event('input'))")

    @property
    def tick(self):
        return int(self.value("document.getElementById('tick').value"))

    def boxes(self, selector):
        """Left, top, right and bottom of each, in the window."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        edges = "(box) => [box.left, box.top, box.right, box.bottom]"
        return self.value(f"{found}.map((one) => one.getBoundingClientRect()).map({edges})")

    def in_sight(self, selector):
        """For each, whether it is inside the window, and neither cut off nor covered."""
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map({IN_SIGHT})")

    def click(self, selector):
        self.drag(selector, 0, 0)

    def drag(self, selector, right, down):
        left, top, far, bottom = self.boxes(selector)[0]
        x, y = round((left + far) / 2), round((top + bottom) / 2)
        self.pointer((x, y), (x + right, y + down))

    def wait_for_page(self, ending):
        """After a click on a link. While one page gives way to the next, asking may fail."""
        started = time.monotonic()
        while time.monotonic() - started < 120:
            with suppress(AssertionError, KeyError):
                if self.value("location.pathname + document.readyState").endswith(
                    f"{ending}complete"
                ):
                    return
        pytest.fail(f"{ending} did not open")

    def settle(self):
        """Lets the page draw again after its size has changed."""
        self.value(
            "new Promise((done) => [1, 2, 3].reduce((f) => () => requestAnimationFrame(f), done)())"
        )


class Chromium(Browser):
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
        answer = self.ask(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def press(self, *keys):
        for key in keys:
            typed = {"text": key} if len(key) == 1 else {}
            for kind in ("keyDown", "keyUp"):
                self.ask("Input.dispatchKeyEvent", type=kind, key=key, **typed)

    def pointer(self, start, end):
        for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
            self.ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def picture(self):
        return b64decode(self.ask("Page.captureScreenshot")["data"])

    @property
    def requests(self):
        urls = (sent["request"]["url"] for sent in self.seen("Network.requestWillBeSent"))
        return [url for url in urls if not url.startswith("data:")]

    @property
    def complaints(self):
        """Among them is whatever the page's policy had to block."""
        kinds = ("Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening")
        return [event for kind in kinds for event in self.seen(kind)]


class Firefox(Browser):
    def __init__(self, socket):
        self._socket, self._count = socket, 0
        self.complaints = []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self.ask("browsingContext.create", type="tab")

    def ask(self, method, **params):
        self._count += 1
        self._socket.send(json.dumps({"id": self._count, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(120))).get("id") != self._count:
            self.complaints.append(reply)
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, path, width=1280, height=900):
        tab = {"context": self._tab["context"]}
        self.ask("browsingContext.setViewport", viewport={"width": width, "height": height}, **tab)
        self.complaints.clear()
        self.ask("browsingContext.navigate", url=path.as_uri(), wait="complete", **tab)

    def value(self, expression):
        target = {"context": self._tab["context"]}
        answer = self.ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer

        def plain(remote):
            value = remote.get("value")
            return list(map(plain, value)) if remote["type"] == "array" else value

        return plain(answer["result"])

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.ask("input.performActions", context=self._tab["context"], actions=[source])

    def press(self, *keys):
        values = [FIREFOX_KEYS.get(key, key) for key in keys]
        self._act(
            "key", [{"type": kind, "value": one} for one in values for kind in ("keyDown", "keyUp")]
        )

    def pointer(self, start, end):
        there, away = ({"type": "pointerMove", "x": x, "y": y} for x, y in (start, end))
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [there, down, away, up])

    def picture(self):
        return b64decode(
            self.ask("browsingContext.captureScreenshot", context=self._tab["context"])["data"]
        )


@contextmanager
def started_firefox(profile):
    settings = (
        f"user_pref({json.dumps(n)}, {json.dumps(v)});\n" for n, v in FIREFOX_OFFLINE.items()
    )
    (profile / "user.js").write_text("".join(settings))
    command = [
        FIREFOX,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port=0",
    ]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    environment = os.environ | {"HOME": str(profile)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            said = (re.search(r"listening on (ws://\S+)", line) for line in process.stderr)
            address = next(filter(None, said))[1]
            # A full pipe would stop it.
            Thread(target=process.stderr.read, daemon=True).start()
            with connect(
                f"{address}/session",
                max_size=None,
                proxy=None,
                ping_interval=None,
                open_timeout=120,
            ) as socket:
                yield Firefox(socket)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def started(profile):
    options = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--disable-dev-shm-usage"]
    # Chromium reads descriptor 3 and writes to 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", CHROMIUM]
    command += [*options, *OFFLINE, *FRUGAL, f"--user-data-dir={profile}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as process:
        try:
            yield Chromium(process)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
