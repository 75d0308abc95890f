"""Rewrites one source file of the browser client as a call that its loader.js understands.

Only the plain forms of `import` and `export` are read. docs/browser.md lists them.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

import rcssmin
import regex
import rjsmin

_IMPORT: Final = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT: Final = re.compile(
    r"^export ((?:async function|function|class|const)\*? ([\w$]+))", re.MULTILINE
)
_LATER_IMPORT: Final = re.compile(r'\bimport\("(\.[^"]+)"\)')
_OTHER_FORMS: Final = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_ID_LIKE: Final = re.compile(r'(?<=")[\w-]+(?=")')

# A template literal, or else something in which a backtick does not begin one.
_TEMPLATE: Final = regex.compile(
    r"""
    (?P<template> ` (?: [^`\\$]++ | \\. | \$(?&braces) | \$ )*+ ` )
    | (?P<opaque>
        //[^\n]* | /\*.*?\*/
        | " (?: [^"\\\n] | \\. )*+ " | ' (?: [^'\\\n] | \\. )*+ '
        | (?= / ) (?<= (?: [(\[{,;:=>!&|?] | return ) \s* )
          / (?: [^/\\\[\n] | \\. | \[ (?: [^\]\\\n] | \\. )*+ \] )++ /
    )
    (?(DEFINE) (?P<braces> \{ (?: (?&template) | (?&opaque) | (?&braces) | [^}] )*+ \} ) )
    """,
    regex.VERBOSE | regex.DOTALL,
)


@dataclass(frozen=True)
class Module:
    code: str
    imports: tuple[str, ...] = ()
    later_imports: tuple[str, ...] = ()
    # Its string literals that could be the id of a message.
    literals: frozenset[str] = frozenset()


def minified(script: str) -> str:
    """rjsmin misreads a template literal inside another, so it is shown none of them."""
    templates: list[str] = []

    def set_aside(found: regex.Match[str]) -> str:
        if not found[0].startswith("`"):
            return found[0]
        templates.append(found[0])
        return f"`{len(templates) - 1}`"

    small: str = rjsmin.jsmin(_TEMPLATE.sub(set_aside, script))
    return re.sub(r"`(\d+)`", lambda found: templates[int(found[1])], small)


def minified_css(sheet: str) -> str:
    return str(rcssmin.cssmin(sheet))


def compiled(name: str, sources: Mapping[str, str]) -> Module:
    """Raises ValueError for an import or export that cannot be followed."""
    if name.endswith(".css"):
        css = json.dumps(minified_css(sources[name]))
        return Module(f'sweepmates.define("{name}",()=>({{css:{css}}}));')

    imports: list[str] = []
    later_imports: list[str] = []

    def resolve(path: str, into: list[str]) -> str:
        target = posixpath.normpath(f"{name}/../{path}")
        if target not in sources:
            raise ValueError(f"{name} imports {path}, which does not exist.")
        into.append(target)
        return f'"{target}"'

    def at_once(found: re.Match[str]) -> str:
        names, call = found[1], f"sweepmates.require({resolve(found[2], imports)})"
        if names:
            return f"const {names.replace(' as ', ':')}={call};"
        return f"sweepmates.addStyles({call}.css);" if found[2].endswith(".css") else f"{call};"

    exports = ",".join(found[2] for found in _EXPORT.finditer(sources[name]))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(at_once, sources[name]))
    if other := _OTHER_FORMS.search(body):
        raise ValueError(f"{name} cannot be bundled, because of: {other[0]}")
    body = _LATER_IMPORT.sub(
        lambda found: f"sweepmates.load({resolve(found[1], later_imports)})", minified(body)
    )
    return Module(
        f'sweepmates.define("{name}",()=>{{{body}\nreturn{{{exports}}}}});',
        tuple(imports),
        tuple(later_imports),
        frozenset(_ID_LIKE.findall(body)),
    )
