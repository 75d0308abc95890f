"""The links to send."""

from functools import partial
from typing import Final

from sweepmates_client.addresses import is_loopback
from sweepmates_protocol.links import read_link

from ..geometry import Rect, Space
from ..scene import QrCode
from ..state.app import App
from ..state.visit import Visit
from ..words import sentences, t
from .builder import SceneBuilder
from .controls import Kind, button_in, callout, callout_height, section_label
from .dialog import dialog

_WIDTH: Final = 640


def invite(ui: SceneBuilder, area: Rect, app: App, visit: Visit) -> None:
    room = visit.room
    links = {t("room-play-link"): room.play_link, t("room-watch-link"): room.watch_link}
    public = {label: visit.public(link) for label, link in links.items() if link}
    first, own = next(iter(public.values())), room.server == app.local.url
    local = is_loopback(first)
    advice = t("desktop-no-network") if own else t("desktop-not-shared")
    note = sentences(t("room-local-links"), advice) if local else t("desktop-hosted-here") * own
    below = callout_height(ui, _WIDTH - 44, note) if note else 0
    inside = dialog(ui, area, t("room-invite"), _WIDTH, 192 + below + 14 * bool(note))
    if note:
        callout(ui, inside.bottom(below, 14), note, "gold" if local else "good")
    if not local:
        ui.add(QrCode(inside.right(176, 18).middle(176, 176), first))
    head = Space(inside.top(48, 8))
    head.left(ui.text(head.rest, read_link(first).code, 32, "accent", bold=True), 14)
    ui.label(head.rest._replace(y=head.rest.y + 6), t("room-code"), 14, "ink-soft")
    for label, link in public.items():
        section_label(ui, inside.top(20, 2), label)
        row = Space(inside.top(40, 10))
        copy = partial(ui.shell.copy, link)
        kind: Kind = "primary" if link == first else "plain"
        button_in(ui, row, t("common-copy"), copy, kind, key=f"Copy: {label}")
        ui.box(row.rest, "sunken", 10)
        ui.text(row.rest.inset(12, 0), link, 14)
