"""`ashdsl lsp`."""

from __future__ import annotations

import click

from ashdsl.lsp.server import server


@click.command()
@click.option(
    "--stdio", is_flag=True, hidden=True, expose_value=False, help="Editors add this by themselves."
)
def command() -> None:
    """Serve an editor by the Language Server Protocol, on standard input and output."""
    server.start_io()
