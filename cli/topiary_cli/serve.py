"""`topiary serve`: the companion, for this computer or for phones on its network."""

from __future__ import annotations

import errno
import socket
import threading
import webbrowser

import click

from topiary.storage.files import data_folder

DEFAULT_PORT = 8425


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"The port to listen on: {DEFAULT_PORT} unless given, and any free one if 0.",
)
@click.option("--lan", is_flag=True, help="Let in phones on this network that scan the QR code.")
@click.option("--new-key", is_flag=True, help="With --lan: lock out every phone let in so far.")
@click.option("--no-browser", is_flag=True, help="Do not open the page on this computer.")
def command(port: int, lan: bool, new_key: bool, no_browser: bool) -> None:
    """Start the companion in a browser, for this computer or phones."""
    if new_key and not lan:
        raise click.UsageError("--new-key goes with --lan, as only then is there a key.")
    from topiary.club.history import StorageFault
    from topiary_webui import network
    from topiary_webui.app import create_app
    from topiary_webui.server import make_server

    with _listen(port, lan) as listener:
        folder = data_folder()
        try:
            key = network.home_key(folder, new_key) if lan else None
            rest = f":{listener.getsockname()[1]}/" + (f"?key={key}" if key else "")
            phone_urls = [f"http://{host}{rest}" for host in network.home_addresses() if lan]
            app = create_app(key, folder, next(iter(phone_urls), None))
        except StorageFault as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            raise click.ClickException(
                f"The data folder {folder} cannot be used: {error.strerror}. "
                "Set TOPIARY_HOME to a folder that can be written to."
            ) from None
        server, own_url = make_server(app, listener), f"http://127.0.0.1{rest}"
        click.echo(f"On this computer: {own_url}")
        _invite_phones(phone_urls, lan)
        click.echo("Press Ctrl-C to stop. Every change is already saved.", err=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()
        server.run()


def _listen(port: int, lan: bool) -> socket.socket:
    from topiary_webui.server import listen

    try:
        return listen(port, lan)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another Topiary" if busy else "may not be opened"
        raise click.ClickException(f"Port {port} {cause}. Choose another with --port.") from None


def _invite_phones(urls: list[str], lan: bool) -> None:
    from topiary_webui.network import qr_text

    if not lan:
        click.echo("To use a phone, start with --lan.", err=True)
    elif not urls:
        click.echo("No network was found for phones. Join one, and start again.", err=True)
    else:
        click.echo(f"On a phone on the same network: {urls[0]}\n{qr_text(urls[0])}")
        for url in urls[1:]:
            click.echo(f"If that does not open, try {url}")
