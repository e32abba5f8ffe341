"""`woundledger serve`, and the link that signs its admin in."""

import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from service import defaults
from service.access.admin import admin_secret
from service.settings import Address, CannotStart, Settings, Tls


def _option(name: str, help: str) -> Any:
    variable = f"WOUNDLEDGER_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help)


Data = Annotated[Path | None, _option("data", "The data folder. Left out: one among your user's data.")]
Database = Annotated[str, _option("database", "A database's URL. Left out: SQLite, in the data folder.")]
Web = Annotated[str, _option("web", "HOST:PORT for browsers and the console.")]
Certificate = Annotated[Path | None, _option("tls-cert", "A PEM certificate, for TLS on both ports.")]


def serve(
    demo: Annotated[bool, _option("demo", "Seed an empty store with a campaign for each game.")] = False,
    data: Data = None,
    database: Database = "",
    grpc: Annotated[str, _option("grpc", "HOST:PORT for gRPC.")] = defaults.GRPC,
    web: Web = defaults.WEB,
    lan: Annotated[bool, _option("lan", "Open the web port to phones on this network.")] = False,
    origins: Annotated[str, _option("origins", "Other sites that may call the API, with commas.")] = "",
    tls_cert: Certificate = None,
    tls_key: Annotated[Path | None, _option("tls-key", "The certificate's PEM key.")] = None,
    no_auth: Annotated[
        bool, _option("no-auth", "Let a call with no token be the admin. Loopback only.")
    ] = False,
) -> None:
    """Run the server."""
    # The server is imported only here, so that every other command starts fast.
    from service.launch import launch

    if bool(tls_cert) != bool(tls_key):
        raise CannotStart("--tls-cert and --tls-key go together; give both")
    folder = data or defaults.data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    web_address = Address.parse(web, "--web")
    settings = Settings(
        data=folder,
        database=database,
        grpc=Address.parse(grpc, "--grpc"),
        web=web_address._replace(host="0.0.0.0") if lan else web_address,
        admin_secret=admin_secret(folder, make=True),
        origins=tuple(origin.rstrip("/") for origin in origins.replace(",", " ").split()),
        tls=Tls(tls_cert, tls_key) if tls_cert and tls_key else None,
        no_auth=no_auth,
    )
    # Output that is not a terminal's is likely a log. Only a demo's own token may go there.
    show_secret = sys.stdout.isatty() or (demo and not os.environ.get(defaults.ADMIN_TOKEN_VARIABLE))
    launch(settings, demo=demo, show_secret=show_secret)


def link(data: Data = None, web: Web = defaults.WEB, tls_cert: Certificate = None) -> None:
    """Print the link that signs the admin in to the console."""
    from service.welcome import console_links

    secret = admin_secret(data or defaults.data_folder(), make=False)
    for url in console_links(Address.parse(web, "--web"), secure=bool(tls_cert), secret=secret):
        print(url)
