"""Runs Vega-Lite and Graphviz, from `vendor/`, on one Node process that ends with this one."""

from __future__ import annotations

import atexit
import functools
import json
import os
import subprocess
import threading
from pathlib import Path
from typing import Any, Literal

from ashdsl.harness.kernel import HarnessError
from ashdsl.harness.node import find_node, node_options

_turn = threading.Lock()


def draw(kind: Literal["chart", "graph"], request: object) -> Any:
    return json.loads(_answer(json.dumps([kind, request])))


@functools.cache
def _node() -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        [find_node(), *node_options(), Path(__file__).with_suffix(".mjs")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if name != "NODE_OPTIONS"},
    )
    atexit.register(process.communicate)
    return process


# Under `serve`, most pictures are the same from one save to the next.
@functools.lru_cache(maxsize=256)
def _answer(request: str) -> bytes:
    with _turn:
        process = _node()
        assert process.stdin and process.stdout
        process.stdin.write(f"{request}\n".encode())
        process.stdin.flush()
        if answer := process.stdout.readline():
            return answer
        _node.cache_clear()
        raise HarnessError("Node stopped while it was drawing a picture.")
