"""The `woundledger` command."""

import typer

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def woundledger() -> None:
    """The injury backend for tabletop games."""


def main() -> None:
    app()
