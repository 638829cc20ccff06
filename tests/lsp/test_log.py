"""What the server writes to standard error."""

import json
import subprocess
import sys


def test_a_refused_rename_is_answered_and_not_logged(tmp_path):
    spec = tmp_path / "a.ash"
    spec.write_text("state { a = 0; b = 0 }\n")
    place = {"textDocument": {"uri": spec.as_uri()}, "position": {"line": 0, "character": 8}}
    messages = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"id": 2, "method": "textDocument/rename", "params": {**place, "newName": "b"}},
        {"id": 3, "method": "shutdown"},
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}).encode() for message in messages]
    sent = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    done = subprocess.run(
        [sys.executable, "-m", "ashdsl", "lsp"], input=sent, capture_output=True, timeout=60
    )
    assert b"-32803" in done.stdout
    assert done.stderr == b""
