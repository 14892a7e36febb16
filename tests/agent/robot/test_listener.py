"""Loopback, origins, TLS and the token."""

import pytest
import trustme

from agent import Agent
from agent.errors import LinkError
from agent.robot.kinds import locate
from agent.robot.listener import Door
from tests.agent.robot.rig import FLAT, LINKS, serve


@pytest.mark.parametrize("link", LINKS)
def test_a_server_is_on_loopback_and_refuses_web_pages(link):
    with serve(link) as server:
        address = locate(server.url)[1]
        assert address.host == "127.0.0.1"
        for origin in ("https://page.invalid", "null", "http://127.0.0.1:1", f"http://page.invalid:{address.port}"):
            with pytest.raises(LinkError, match="403"):
                address.dial(1000, origin=origin)
        address.dial(1000).close()


@pytest.mark.parametrize("link", LINKS)
def test_a_secured_robot_needs_trust_and_the_token(link, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "robot.pem")
    with serve(link, instant=True, door=Door(certificate=tmp_path / "robot.pem", token="sesame")) as server:
        assert server.url.startswith(f"{link}s://")
        with pytest.raises(LinkError, match="certificate is not trusted"):
            locate(server.url)[1].dial(1000)
        monkeypatch.setenv("DEIXIS_CA", str(tmp_path / "ca.pem"))
        for wrong in ("", "sesam"):
            monkeypatch.setenv("DEIXIS_TOKEN", wrong)
            with pytest.raises(LinkError, match="wants its token in DEIXIS_TOKEN"):
                locate(server.url)[1].dial(1000)
        monkeypatch.setenv("DEIXIS_TOKEN", "sesame\r\n")
        with Agent(FLAT, robot=server.url) as agent:
            assert agent.say("go to the kitchen").status == "done"


@pytest.mark.parametrize("secrets", [{}, {"token": "sesame"}, {"certificate": FLAT}])
def test_a_door_beyond_loopback_needs_tls_and_a_token(secrets):
    with pytest.raises(LinkError, match="beyond loopback"):
        Door("0.0.0.0", **secrets)


def test_a_file_that_is_no_certificate_is_named():
    with pytest.raises(LinkError, match=r"flat\.yaml"):
        Door(certificate=FLAT).tls()


def test_a_token_does_not_leave_this_machine_in_the_clear(monkeypatch):
    monkeypatch.setenv("DEIXIS_TOKEN", "sesame")
    with pytest.raises(LinkError, match="use rosbridges://"):
        locate("rosbridge://robot.invalid")
    assert locate("ROSBRIDGES://robot.invalid")[1].port == 9090
    assert locate("ws://[::1]:5")[1].token == "sesame"


@pytest.mark.parametrize("url", ["", "robot:9090", "http://robot.invalid", "ws://", "ws://[", "ws://robot.invalid:x"])
def test_a_bad_url_is_refused(url):
    with pytest.raises(LinkError, match="the robot's URL"):
        locate(url)
