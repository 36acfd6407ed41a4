"""Drives the system's Firefox by WebDriver BiDi, since Playwright needs a build of its own."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support import skip_or_fail

OFFLINE = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class FirefoxTab:
    def __init__(self, socket):
        self._socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(timeout=60)))["type"] == "event":
            self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url, viewport):
        self.send("browsingContext.setViewport", context=self.context, viewport=viewport)
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, function):
        """Calls a function, given as text, and waits for its result."""
        expression = f"(async () => JSON.stringify(await ({function})() ?? null))()"
        target = {"context": self.context}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def texts(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"() => {found}.map(element => element.innerText)")

    def click(self, selector):
        x, y = self.evaluate(f"""() => {{
            const element = document.querySelector({json.dumps(selector)});
            element.scrollIntoView({{ block: "center" }});
            const box = element.getBoundingClientRect();
            return [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
        }}""")
        presses = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, text):
        keys = [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        self._perform("key", keys)

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])


@contextmanager
def firefox_tab(profile):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        skip_or_fail("no firefox on PATH")
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in OFFLINE.items())
    (profile / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    env = os.environ | {"HOME": str(profile), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            said = (re.search(r"listening on (ws://\S+)", line) for line in process.stderr)
            address = next(filter(None, said))[1]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield FirefoxTab(socket)
        finally:
            process.terminate()
