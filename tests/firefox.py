"""A minimal WebDriver BiDi client, because Playwright cannot drive Debian's Firefox."""

import itertools
import json
import os
import re
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

TIMEOUT_SECONDS = 120
PREFERENCES = """
user_pref("webgl.force-enabled", true);
// Without DNS, a proxy and a settings server, the background services contact no host.
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
"""


class FirefoxPage:
    def __init__(self, connection):
        self.connection, self.command_ids = connection, itertools.count()
        self.send_command("session.new", capabilities={})
        self.context = self.send_command("browsingContext.create", type="tab")["context"]

    def send_command(self, method, **parameters):
        command = {"id": next(self.command_ids), "method": method, "params": parameters}
        self.connection.send(json.dumps(command))
        response = json.loads(self.connection.recv(TIMEOUT_SECONDS))
        assert response["type"] == "success", response
        return response["result"]

    def open_url(self, url):
        self.send_command(
            "browsingContext.navigate", context=self.context, url=url, wait="complete"
        )

    def go_back(self):
        self.send_command("browsingContext.traverseHistory", context=self.context, delta=-1)

    def evaluate(self, expression):
        result = self.send_command(
            "script.evaluate",
            expression=expression,
            target={"context": self.context},
            awaitPromise=True,
        )
        assert result["type"] == "success", result
        return result["result"].get("value")

    def wait_until(self, expression):
        """Return the first truthy value of the JavaScript `expression`."""
        poll = f"() => ({expression}) && resolve({expression})"
        return self.evaluate(f"new Promise((resolve) => setInterval({poll}, 50))")

    def wait_for_url(self, url):
        """Poll from outside the page, since a navigation cancels a pending script."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while (
            self.send_command("browsingContext.getTree", root=self.context)["contexts"][0]["url"]
            != url
        ):
            assert time.monotonic() < deadline, f"{url} did not open"
            time.sleep(0.05)
        self.wait_until("document.readyState === 'complete'")

    def type_keys(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        source = {"type": "key", "id": "keyboard", "actions": actions}
        self.send_command("input.performActions", context=self.context, actions=[source])


@contextmanager
def start_process(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def launch_firefox(profile_directory):
    (profile_directory / "user.js").write_text(PREFERENCES)
    arguments = "--headless", "--remote-debugging-port=0", "--profile", profile_directory
    # Even headless, Firefox has WebGL only with an X display.
    with start_process("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE) as server:
        display = f":{server.stdout.readline().strip()}"
        environment = os.environ | {"DISPLAY": display, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with start_process(
            "firefox-esr", *arguments, stderr=subprocess.PIPE, env=environment
        ) as browser:
            url = next(m[0] for line in browser.stderr if (m := re.search(r"ws://\S+", line)))
            with connect(f"{url}/session", max_size=None, proxy=None) as connection:
                yield FirefoxPage(connection)
