"""`sweepmates backup` and `sweepmates restore`."""

import contextlib
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ..store.backup import Counts, Item, read_items, write_items
from ..store.base import NEEDS_CLUSTER_EXTRA, StoreFailed, StoreUnusable
from ..store.sqlite import transfer as sqlite
from ..store.sqlite.folder import FILE, LOCK
from .serve import data_folder


def _store_options(command: Callable[..., None]) -> Callable[..., None]:
    folder = click.Path(file_okay=False, path_type=Path)
    for name, kind, value, meaning in (
        ("redis", str, "URL", "The Redis of a cluster."),
        ("data", folder, "DIR", "A server's folder.  [default: your data folder]"),
    ):
        variable = f"SWEEPMATES_{name.upper()}"
        option = click.option(f"--{name}", type=kind, metavar=value, envvar=variable, help=meaning)
        command = option(command)
    return command


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_store_options
def backup(file: Path, data: Path | None, redis: str | None) -> None:
    """Save all that a server keeps to one file. The server may be running."""
    counts, redis = Counts(), _chosen_redis(redis)
    with _plain_failures():
        if file.exists() and not file.is_file():
            raise StoreUnusable(f"{file} is not a plain file.")
        if file.name.startswith(FILE) or file.name == LOCK:
            raise StoreUnusable(
                f"{file.name} is a server's own file. Give the backup another name."
            )
        if redis:
            items = _redis().export_items(redis)
        else:
            items = sqlite.export_items(data_folder(data), file.parent)
        # Only its owner can read it, and it takes the file's name only once it is whole.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".sweepmates-") as scratch:
            path = Path(scratch, file.name)
            path.touch(mode=0o600)
            with path.open("wb") as out:
                write_items(out, counts.counting(_with_progress(items, "Backing up")))
                out.flush()
                os.fsync(out.fileno())
            path.replace(file)
    click.echo(f"Backed up to {click.format_filename(file)}: {counts}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_store_options
def restore(file: Path, data: Path | None, redis: str | None) -> None:
    """Put a backup into an empty folder or Redis."""
    counts, redis = Counts(), _chosen_redis(redis)
    with _plain_failures(), file.open("rb") as source:
        total = sum(1 for _ in counts.counting(_with_progress(read_items(source), "Checking")))
        source.seek(0)
        items = _with_progress(read_items(source), "Restoring", total)
        if redis:
            _redis().import_items(redis, items)
        else:
            sqlite.import_items(data_folder(data), items)
    click.echo(f"Restored from {click.format_filename(file)}: {counts}.")


def _chosen_redis(redis: str | None) -> str | None:
    """An option outranks the other store's variable."""
    source_of = click.get_current_context().get_parameter_source
    if source_of("data") is not ParameterSource.COMMANDLINE:
        return redis
    if source_of("redis") is ParameterSource.COMMANDLINE:
        raise click.UsageError("Give --data or --redis, and not both.")
    return None


def _redis() -> Any:
    try:
        from ..store.redis import transfer
    except ModuleNotFoundError:
        raise StoreUnusable(NEEDS_CLUSTER_EXTRA) from None
    return transfer


def _with_progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, total, label, hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


@contextlib.contextmanager
def _plain_failures() -> Iterator[None]:
    # So that being stopped cleans up as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except (StoreUnusable, StoreFailed) as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        folder = f" in {Path(error.filename).parent}" if error.filename else ""
        raise click.ClickException(f"Cannot use a file{folder}: {error.strerror}.") from None
