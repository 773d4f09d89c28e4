"""`health-beat scale listen`, running while a test plays the scales."""

import json
import signal
import subprocess

from product import wait_for


class Listener:
    def __init__(self, computer, typed=""):
        self.output, self.errors = computer.home / "listen.out", computer.home / "listen.err"
        with self.output.open("w") as output, self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                computer.command("scale", "listen", "--json"),
                env=computer.env | {"G_DEBUG": "fatal-warnings"},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                text=True,
            )
        self.process.stdin.write(typed)
        self.process.stdin.flush()

    def wait_for_count(self, count):
        wait_for(lambda: self.output.read_text().count("\n") >= count, f"{count} weigh-ins")

    def wait_for_warning(self, text):
        wait_for(lambda: text in self.errors.read_text(), text)

    def finish(self, status=0):
        """Presses Ctrl+C, and returns what was printed."""
        self.process.send_signal(signal.SIGINT)
        assert self.process.wait(timeout=60) == status, self.errors.read_text()
        return json.loads(self.output.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()
