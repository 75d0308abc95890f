"""How much an X11 desktop wants things enlarged. Elsewhere SDL finds that out by itself."""

import os
import re
import subprocess
import sys


def desktop_scale() -> float:
    if sys.platform in ("win32", "darwin") or os.environ.get("SDL_VIDEODRIVER") == "wayland":
        return 1
    if (told := os.environ.get("GDK_SCALE", "")) in ("1", "2", "3", "4"):
        return int(told)
    try:
        resources = subprocess.run(["xrdb", "-query"], capture_output=True, timeout=2).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 1
    dpi = re.search(rb"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE)
    return min(max(int(dpi[1]) / 96, 1), 4) if dpi else 1
