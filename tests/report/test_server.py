import http.client
import json
from urllib.parse import urlsplit

import psutil
import pytest

from ashdsl.diagnostics import InputError
from ashdsl.pipeline.commands.server import Site, serving


@pytest.fixture(scope="module")
def served():
    site = Site(["prototype.html", "report.html"])
    site.publish("report.html", "<p>灰烬</p>")
    with serving(site, 0) as address:
        yield urlsplit(address)


def ask(served, path, hosts=None, method="GET"):
    connection = http.client.HTTPConnection(served.netloc, timeout=30)
    connection.putrequest(method, path, skip_host=True)
    for host in [served.netloc] if hosts is None else hosts:
        connection.putheader("Host", host)
    connection.endheaders()
    with connection.getresponse() as reply:
        answer = reply.status, reply.read().decode()
    connection.close()
    return answer


def test_it_listens_on_loopback_alone(served):
    sockets = [c for c in psutil.Process().net_connections() if c.status == "LISTEN"]
    assert [c.laddr.ip for c in sockets if c.laddr.port == served.port] == ["127.0.0.1"]


def test_it_serves_its_pages(served):
    status, body = ask(served, "/report.html?x=1", [f"LocalHost:{served.port}"])
    assert status == 200 and body.startswith("<p>灰烬</p>")
    assert ask(served, "/")[0] == 302
    assert ask(served, "/report.html", method="HEAD") == (200, "")
    assert json.loads(ask(served, "/state")[1])["outdated"] == ["prototype.html"]


@pytest.mark.parametrize(
    "hosts",
    [[], ["other.invalid"], ["localhost.other.invalid"], ["127.0.0.1.invalid:80"], ["localhost", "x"]],
)
def test_it_refuses_any_other_host(served, hosts):
    assert [ask(served, path, hosts)[0] for path in ("/report.html", "/state", "/")] == [403] * 3


def test_it_serves_no_file(served, project):
    secret = project.root / project.write("specs/notes.txt", "private")
    for path in ("/specs/notes.txt", "/specs/", "/report.html/../specs/notes.txt", f"/{secret}", "/%00"):
        assert ask(served, path)[0] == 404
    assert ask(served, "/report.html", method="PUT")[0] == 501


def test_a_port_in_use_is_named(served):
    with pytest.raises(InputError, match="another program is using it"), serving(Site(["a"]), served.port):
        pass
