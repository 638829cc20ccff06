"""A kernel that runs in Node, made to look like a Python module, so that a test is written once.

The harness would do for whole playthroughs, but it offers no `legal()`, `copy()` or `load()`.
"""

import atexit
import json
import subprocess
from pathlib import Path

from ashdsl.harness.node import find_node

# Node never frees a module.
MODULES_PER_PROCESS = 300


class RemoteFault(Exception):
    def __init__(self, code, position, play):
        super().__init__(code, position)
        self.code, self.position, self.play = code, position, play


class Node:
    current = None

    def __init__(self):
        script = Path(__file__).with_suffix(".mjs")
        self.process = subprocess.Popen([find_node(), script], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.modules = 0
        self.dropped = []

    def __del__(self):
        self.stop()

    def stop(self):
        self.process.kill()
        self.process.__exit__(None, None, None)

    def ask(self, **request):
        request["dropped"], self.dropped = self.dropped, []
        try:
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
            reply = json.loads(self.process.stdout.readline())
        except BaseException:
            Node.current = None
            self.stop()
            raise
        remote = reply.get("handle") and Remote(self, reply["handle"])
        if "fault" in reply:
            raise RemoteFault(*reply["fault"], remote)
        if "refused" in reply:
            raise ValueError(reply["refused"])
        if "crash" in reply:
            raise RuntimeError(reply["crash"])
        return remote or reply["value"]


class Remote:
    Fault = RemoteFault

    def __init__(self, node, handle):
        self.node, self.handle = node, handle

    def __del__(self):
        self.node.dropped.append(self.handle)

    def __getattr__(self, member):
        if member.startswith("_"):
            raise AttributeError(member)
        return lambda *args: self.node.ask(handle=self.handle, member=member, args=args)


def import_in_node(source):
    if Node.current is None or Node.current.modules == MODULES_PER_PROCESS:
        Node.current = Node()
    Node.current.modules += 1
    return Node.current.ask(source=source)


@atexit.register
def stop_node():
    if Node.current:
        Node.current.stop()
