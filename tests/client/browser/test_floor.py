"""The check that `make lint` runs finds what the oldest supported browsers lack."""

import subprocess

import pytest

from support.needs import ROOT, lack, program

TOO_NEW = {
    "sheet.js": ("new CSSStyleSheet();", "CSSStyleSheet"),
    "url.js": ('URL.canParse("x");', ".canParse"),
    "role.js": ('/* ’é😀 */ document.body.role = "img";', ".role"),
    "label.js": ("/** @param {Element} it */ export const f = (it) => it.ariaLabel;", ".ariaLabel"),
    "taken.js": ("export const { ariaValueText } = document.body;", ".ariaValueText"),
    "await.js": ('await import("./url.js");', "top-level await"),
    "behind.js": ("/(?<=a)b/.test('');", "lookbehind"),
    "flag.js": ("/a/v.test('');", "flag"),
    "group.js": ("Object.groupBy([], String);", ".groupBy"),
    "union.js": ("new Set().union(new Set());", ".union"),
    "helper.js": ("new Set([1]).values().map(String);", ".map"),
    "idle.js": ("requestIdleCallback(() => {});", "requestIdleCallback"),
    "segmenter.js": ("new Intl.Segmenter();", ".Segmenter"),
    "boot.js": ("(() => {})();", "ECMAScript 5"),
    "nesting.css": ("a { color: red; &.b { color: blue } }", "nesting"),
    "bare-nesting.css": ("a { color: red; .b { color: blue } }", "nesting"),
    "mix.css": ("a { --c: color-mix(in srgb, red, blue) }", "color-mix()"),
    "has.css": ("a:not(:has(b)) { color: red }", ":has"),
    "round.css": ("a { width: round(1.5px, 1px) }", "round()"),
    "backdrop.css": ("dialog::backdrop { background: var(--x) }", "::backdrop"),
    "select.css": ("a { user-select: none }", "user-select"),
    "range.css": ("@media (width < 1px) { a { color: red } }", "range"),
    "value.css": ("a { grid-template-rows: subgrid }", "subgrid"),
}
FINE = {
    "player.js": 'const player = { role: "watcher" }; player.role; [1].map(String).toSorted();',
    "guarded.js": 'navigator.vibrate?.(1); if ("wakeLock" in navigator) navigator.wakeLock;',
    "prefixed.css": "a { -webkit-user-select: none; user-select: none; content: '{' }",
    "supports.css": "@supports (zoom: 1) { a { zoom: 2 } }",
}


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    if not (ROOT / "node_modules" / "@mdn").exists():
        lack("browser-compat-data", "npm ci")
    folder = tmp_path_factory.mktemp("floor")
    for name, source in ({name: source for name, (source, _) in TOO_NEW.items()} | FINE).items():
        (folder / name).write_text(source, "utf-8")
    command = [program("node", package="npm"), ROOT / "tools/browser_floor/check.js", "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    return dict(line.split(":1: ") for line in done.stdout.splitlines())


@pytest.mark.parametrize("name", TOO_NEW)
def test_a_feature_above_the_floor_is_named(findings, name):
    assert TOO_NEW[name][1] in findings[name]


def test_a_guarded_use_or_a_namesake_is_let_through(findings):
    assert set(findings) & set(FINE) == set()
