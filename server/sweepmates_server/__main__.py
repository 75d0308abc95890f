"""The `sweepmates` command: the only module that imports both the server and the client."""

import sys

# These take long enough for someone to press Ctrl+C, and click is not yet there to catch it.
try:
    import click

    from sweepmates_client.admin import admin
    from sweepmates_client.commands import host, rooms
    from sweepmates_client.desktop.commands import window_commands

    from .commands.backup import backup, restore
    from .commands.board import board
    from .commands.serve import serve
except KeyboardInterrupt:
    sys.exit("\nAborted!")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sweepmates")
def main() -> None:
    """Minesweeper with friends."""


main.add_command(serve)
main.add_command(host)
main.add_command(rooms)
for command in window_commands([sys.executable, "-m", "sweepmates_server", "serve"]):
    main.add_command(command)
for command in board, admin, backup, restore:
    main.add_command(command)

if __name__ == "__main__":
    main(prog_name="sweepmates")
