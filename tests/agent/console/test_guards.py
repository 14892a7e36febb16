import http.client
import json
import socket
import ssl
from contextlib import closing

import pytest
import trustme
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from agent.console import server, viewer
from agent.console.gate import TOKEN_VARIABLE, Gate, PageDoor, token_for
from agent.console.messages import MAX_MESSAGE_BYTES
from agent.errors import LinkError
from agent.robot.listener import Port
from tests.agent.console.rig import PATIENCE, Client, eventually
from tests.command import complaint

TOKEN = "a token of the test's own"


def get(port, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port.number)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.next("no such message")
    return closed.value.rcvd.code


def test_only_the_pages_own_files_are_served_and_under_a_strict_policy(serve):
    port = serve().port
    status, headers, body = get(port)
    assert status == 200 and b"<title>Deixis</title>" in body
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert get(port, "/main.js?again")[1]["Content-Type"].startswith("text/javascript")
    assert {get(port, path)[0] for path in ("/../gate.py", "/%2e%2e/gate.py", "/page/", "/gate.py")} == {404}


def test_foreign_origins_and_host_names_are_refused(serve):
    served = serve()
    number = served.port.number
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{number + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            served.socket(origin=origin)
    for host in (f"elsewhere.example:{number}", "localhost.example", "[", "192.0.2.1", ""):
        assert get(served.port, "/socket", Host=host, Origin=f"http://{host}")[0] == 403
        assert get(served.port, Host=host)[0] == 403
    assert get(served.port, Host="localhost:9")[0] == 200
    assert served.client(origin=f"http://127.0.0.1:{number}").next("welcome")["simulated"]


def test_beyond_loopback_it_goes_by_its_addresses_and_its_own_names():
    gate = Gate(PageDoor("robot.example", token=TOKEN))
    with closing(Port(PageDoor())) as port:
        port.serve(lambda connection: None, process_request=gate.answer)
        ours = ("robot.example", "192.0.2.1:80", "[2001:db8::1]:80", socket.gethostname())
        assert {get(port, Host=host)[0] for host in ours} == {200}
        assert get(port, Host="elsewhere.example")[0] == 403


def test_beyond_loopback_there_is_always_a_token(monkeypatch):
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)
    assert token_for("127.0.0.1") is None
    assert len({token_for("0.0.0.0"), token_for("0.0.0.0"), None}) == 3
    with pytest.raises(LinkError, match="needs a token"):
        PageDoor("0.0.0.0")
    with pytest.raises(LinkError, match="16 to 200 characters"):
        PageDoor("0.0.0.0", token="short")


def test_without_the_token_nothing_is_told_and_nothing_is_done(serve):
    served = serve(door=PageDoor(token=TOKEN))
    for token in ("", TOKEN[:-1], "é" * 20):
        client = served.client(token)
        assert (closing_code(client), client.received) == (server.WRONG_TOKEN, [])
    rude = served.socket()
    rude.send(json.dumps({"type": "say", "text": "go to the kitchen"}))
    with pytest.raises(ConnectionClosed):
        rude.recv(PATIENCE)
    assert served.client(TOKEN).turn("say", text="where are you")["turn"] == 1


def test_a_bad_message_is_named_and_the_next_one_works(serve):
    client = serve().client()
    assert "at most 1000" in client.refusal("say", text="a" * 1001)
    assert "position" in client.refusal("drive", position=[float("nan"), 0])
    assert "name" in client.refusal("draw", name="  ", corners=[[0, 0]])
    assert "no free floor" in client.refusal("draw", name="far", corners=[[1e7, 1e7]])
    assert "refused" in client.refusal("dance")
    client.socket.send("{")
    assert "JSON" in client.next("notice")["text"]
    client.socket.send(b"odd")
    assert client.turn("say", text="go to the kitchen")["status"] == "done"


def test_sizes_rates_and_pages_are_bounded(serve, monkeypatch):
    served = serve()
    large = served.client()
    large.socket.send("a" * (MAX_MESSAGE_BYTES + 1))
    assert closing_code(large) == 1009
    hasty = served.client()
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(100_000):
            hasty.send("point", id=None)
    assert closed.value.sent.code == 1008
    eventually(lambda: not served.console.viewers)
    monkeypatch.setattr(server, "MAX_VIEWERS", 1)
    served.client().next("welcome")
    assert closing_code(served.client()) == 1013


def test_a_page_that_reads_nothing_delays_nobody_and_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(server, "STALLED", 2 * PATIENCE)
    monkeypatch.setattr(viewer, "STALLED", PATIENCE)
    served = serve()
    served.client(max_queue=1)
    eventually(lambda: served.console.viewers)
    (stuck,) = served.console.viewers
    for _ in range(40):
        stuck.send(bytes(1_000_000))
    assert served.client().turn("say", text="go to the kitchen")["status"] == "done"
    assert stuck in served.console.viewers
    monkeypatch.setattr(viewer, "STALLED", 0.5)
    eventually(lambda: stuck not in served.console.viewers)


def test_a_robot_that_nobody_could_stop_halts(serve, monkeypatch):
    monkeypatch.setattr(server, "UNATTENDED", 0.2)
    served = serve(realtime=True)
    client = served.client()
    client.next("welcome")
    drive = served.agent.submit("go to the garage")
    client.next("state", busy=True)
    client.socket.close()
    assert drive.result(PATIENCE).status == "stopped"


def test_a_port_that_is_taken_is_named():
    with closing(Port(PageDoor())) as port:
        assert f"port {port.number}" in complaint("console", "--no-browser", "--port", port.number)


def test_with_a_certificate_the_page_and_its_socket_use_tls(serve, tmp_path):
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "console.pem")
    authority.configure_trust(trust)
    place = serve(door=PageDoor(certificate=tmp_path / "console.pem")).port.place
    with connect(f"wss://{place}/socket", ssl=trust, origin=f"https://{place}", proxy=None) as line:
        assert Client(line).next("welcome")
