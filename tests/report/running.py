"""Commands that go on until they are stopped."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import threading

PATIENCE = 90


class Running:
    def __init__(self, process):
        self.process = process
        self._lines = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stdout:
            self._lines.put(line.decode())
        self._lines.put(None)

    def line(self):
        line = self._lines.get(timeout=PATIENCE)
        assert line is not None, "the command has ended"
        return line

    def until(self, words):
        """The output up to and including the line that holds the words."""
        text = ""
        while words not in text:
            text += self.line()
        return text

    def stage(self, name):
        """The next JSON result of that stage."""
        while True:
            line = self.line()
            if line.startswith("{") and (result := json.loads(line))["summary"]["stage"] == name:
                return result


@contextlib.contextmanager
def running(project, *arguments):
    with project.spawn(*arguments, stderr=subprocess.STDOUT) as process:
        try:
            yield Running(process)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 130
        finally:
            process.kill()


def save_by_rename(project, name, text):
    os.replace(project.root / project.write(f"{name}.swap", text), project.root / name)
