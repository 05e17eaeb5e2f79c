"""`topiary serve`: the companion, for this computer or for phones on its network."""

from __future__ import annotations

import errno
import socket
import threading
import webbrowser
from pathlib import Path

import click

from topiary.storage.faults import NO_ROOM, StorageFault
from topiary.storage.files import data_folder
from topiary_cli.qr_code import print_qr_code
from topiary_scorer.words import Message, Refusal, say

DEFAULT_PORT = 8425


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port to listen on, or 0 for any free one.",
)
@click.option("--lan", is_flag=True, help="Let in phones on this network that scan the QR code.")
@click.option("--new-key", is_flag=True, help="With --lan: lock out every phone let in so far.")
@click.option("--no-browser", is_flag=True, help="Do not open the page on this computer.")
def command(port: int, lan: bool, new_key: bool, no_browser: bool) -> None:
    """Start the companion in a browser, for this computer or phones."""
    if new_key and not lan:
        raise click.UsageError(str(say("--new-key goes with --lan, as only then is there a key.")))
    from topiary_webui import network
    from topiary_webui.app import create_app
    from topiary_webui.server import make_server

    with _listen(port, lan) as listener:
        folder, port = data_folder(), listener.getsockname()[1]
        key = _prepare(folder, lan, new_key)
        query = f"/?key={key}" if key else ""
        phone_urls = [f"http://{host}:{port}{query}" for host in network.home_addresses() if lan]
        server = make_server(create_app(key, folder, phone_urls), listener)
        own_url = f"http://127.0.0.1:{port}{query}"
        click.echo(own_url)
        _invite_phones(phone_urls, lan)
        _note(say("Press Ctrl-C to stop. Every change is already saved."))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()
        server.run()


def _listen(port: int, lan: bool) -> socket.socket:
    from topiary_webui.server import listen

    try:
        return listen(port, lan)
    except OSError as error:
        said = say("Port {port} may not be opened. Choose another with --port.", port=port)
        if error.errno == errno.EADDRINUSE:
            said = say(
                "Port {port} is in use, perhaps by another Topiary. Choose another with --port.",
                port=port,
            )
        raise Refusal(said) from None


def _prepare(folder: Path, lan: bool, new_key: bool) -> str | None:
    """Make the data folder, and give the network's key if one is needed."""
    from topiary_webui.network import home_key

    try:
        folder.mkdir(parents=True, exist_ok=True)
        return home_key(folder, new_key) if lan else None
    except OSError as error:
        if isinstance(error, StorageFault) or error.errno in NO_ROOM:
            raise
        raise Refusal(
            say(
                "The data folder {folder} cannot be used. "
                "Set TOPIARY_HOME to a folder that can be written to.",
                folder=str(folder),
            )
        ) from None


def _invite_phones(urls: list[str], lan: bool) -> None:
    if not lan:
        _note(say("To use a phone, start with --lan."))
    elif not urls:
        _note(say("No network was found for phones. Join one, and start again."))
    else:
        click.echo(str(say("On a phone on the same network: {url}", url=urls[0])))
        print_qr_code(urls[0])
        for url in urls[1:]:
            click.echo(str(say("If that does not open, try {url}", url=url)))


def _note(said: Message) -> None:
    click.echo(str(said), err=True)
