"""Runs `sweepmates ARGS...`, and writes what its window shows to the file in $WINDOW_PROBE.

It only looks. Tests drive the window from outside, with real mouse and key events.
"""

import json
import os
from pathlib import Path

from sweepmates_client.desktop.drawing.painter import Painter
from sweepmates_client.desktop.scene import Cells, Text
from sweepmates_client.desktop.window import Window
from sweepmates_server.__main__ import main

REPORT = Path(os.environ["WINDOW_PROBE"])
paint, follow = Painter.paint, Window._follow
frames = 0


def counted(*args):
    global frames
    frames += 1
    paint(*args)


def reported(window, controller, app):
    follow(window, controller, app)
    scene, (left, top), zoom = controller.scene, window._window.position, window._zoom

    def on_screen(rect):
        return [left + rect.x * zoom, top + rect.y * zoom, rect.w * zoom, rect.h * zoom]

    grids = [part for part in scene.elements if isinstance(part, Cells) and part.columns > 1]
    report = {
        "id": window._window.handle,
        "frames": frames,
        "focus": app.shell.focus,
        "size": window._window.size,
        "words": " ".join(part.text for part in scene.elements if isinstance(part, Text)),
        "targets": {target.key: on_screen(target.rect) for target in scene.targets},
        "boards": [[on_screen(grid.rect), grid.columns, grid.looks] for grid in grids],
    }
    REPORT.with_suffix(".new").write_text(json.dumps(report))
    REPORT.with_suffix(".new").replace(REPORT)


Painter.paint, Window._follow = counted, reported
main(prog_name="sweepmates")
