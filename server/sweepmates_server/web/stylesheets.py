"""Turns a module's imports of stylesheets into code that a browser runs."""

import json
import posixpath
import re
from typing import Any

_LINK = (
    b"await new Promise((onload, onerror) => document.head.append(Object.assign("
    b'document.createElement("link"), '
    b'{rel: "stylesheet", href: new URL(\\1, import.meta.url), onload, onerror})));'
)


def link_styles(files: dict[str, Any]) -> None:
    for name, file in files.items():
        if not name.endswith(".js"):
            continue
        file.body = re.sub(rb'import ("[^"]+\.css");', _LINK, file.body)
        if found := re.search(rb'import \{ css \} from "([^"]+)";', file.body):
            path = posixpath.normpath(f"{name}/../{found[1].decode()}")
            text = json.dumps(files[path].body.decode())
            file.body = file.body.replace(found[0], f"const css = {text};".encode())
