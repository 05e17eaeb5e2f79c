"""`topiary serve`, up to the point where it would serve for ever."""

import re
import socket
from types import SimpleNamespace

import pytest
import segno

from topiary_cli.qr_code import print_qr_code
from topiary_webui import network, server


@pytest.fixture
def serve(run, monkeypatch):
    """Run the command; the result also has the app, and the address that it listened on."""
    started = {}

    def make_server(app, listener):
        started.update(app=app, host=listener.getsockname()[0])
        return SimpleNamespace(run=lambda: None)

    def serve(*flags):
        result = run("serve", "--no-browser", "--port", 0, *flags)
        key = re.search(r"\?key=(\w+)", result.stdout)
        return SimpleNamespace(result=result, key=key and key[1], **started)

    monkeypatch.setattr(server, "make_server", make_server)
    monkeypatch.setattr(network, "home_addresses", lambda: ["192.168.1.20"])
    return serve


def test_only_this_computer_is_served_by_default(serve):
    served = serve()
    assert (served.host, served.key) == ("127.0.0.1", None)
    assert "--lan" in served.app.test_client().get("/").text


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_first_line_is_the_address_in_every_language(serve, language):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+\n", serve("--lang", language).result.stdout)


def test_lan_prints_the_address_and_a_qr_code_with_the_key(serve, capsys):
    served = serve("--lan")
    url = re.search(r"http://192\.168\.1\.20:\d+/\?key=[0-9a-f]{32}", served.result.stdout)[0]
    assert served.host == "0.0.0.0"
    assert re.match(rf"http://127\.0\.0\.1:\d+/\?key={served.key}\n", served.result.stdout)
    print_qr_code(url)
    assert capsys.readouterr().out in served.result.stdout
    page = served.app.test_client().get(f"/?key={served.key}").text
    assert segno.make_qr(f"{url}&openExternalBrowser=1").png_data_uri(scale=6) in page


def test_the_key_survives_a_restart_until_it_is_renewed(serve, home):
    key = serve("--lan").key
    assert serve("--lan").app.test_client().get(f"/?key={key}").status_code == 200
    renewed = serve("--lan", "--new-key")
    assert renewed.app.test_client().get(f"/?key={key}").status_code == 401
    assert serve("--lan").key == renewed.key
    assert (home / "lan.key").stat().st_mode & 0o077 == 0


def test_a_damaged_key_is_replaced_and_never_leaves_the_door_open(serve, home):
    (home / "lan.key").write_text("")
    served = serve("--lan")
    assert len(served.key) == 32
    assert served.app.test_client().get("/?key=").status_code == 401


def test_a_busy_port_gets_a_plain_message(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = serve("--port", port).result
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr and "--port" in result.stderr


def test_a_damaged_history_is_named_and_left_alone(serve, home):
    (home / "history.sqlite3").write_text("not a database " * 20)
    page = serve().app.test_client().get("/history").text
    assert "history.sqlite3" in page and "Set it aside" in page
    assert (home / "history.sqlite3").read_text() == "not a database " * 20


def test_a_data_folder_that_cannot_be_made_is_named(serve, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("TOPIARY_HOME", str(home / "file" / "folder"))
    result = serve().result
    assert result.exit_code == 1 and "Set TOPIARY_HOME" in result.stderr


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "wlan0": "192.168.1.9"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.home_addresses() == ["192.168.1.9", "10.0.0.7", "172.17.0.1"]
