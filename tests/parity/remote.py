"""A kernel that runs in another process, made to look like a Python module, so that a test is written once.

The harness would do for whole playthroughs, but it offers no `legal()`, `copy()` or `load()`.
"""

import atexit
import shutil
from pathlib import Path

from ashdsl.harness.node import find_node
from ashdsl.harness.proxy import RemoteFault as RemoteFault
from ashdsl.harness.proxy import Server, connect
from ashdsl.pipeline.compiling.hosts import serving_command

# Node never frees a module.
MODULES_PER_PROCESS = 300


class Node(Server):
    current = None
    modules = 0


def import_in_node(source):
    if not (Node.current and Node.current.is_alive and Node.current.modules < MODULES_PER_PROCESS):
        Node.current = Node([find_node(), Path(__file__).with_suffix(".mjs")])
    Node.current.modules += 1
    return Node.current.ask(source=source)


def import_hosted(target, source, runtime=None):
    """A kernel of a named target, under a runtime such as `lua5.1` or `mono`."""
    found = runtime and shutil.which(runtime)
    assert found or not runtime, f"{runtime} is not on PATH; tests/run installs it"
    return connect(serving_command(target, source, found and Path(found)))


@atexit.register
def stop_node():
    if Node.current:
        Node.current.stop()
