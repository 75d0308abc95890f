"""The `sweepmates` command: the only module that imports both the server and the client."""

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sweepmates")
def main() -> None:
    """Minesweeper with friends."""


if __name__ == "__main__":
    main(prog_name="sweepmates")
