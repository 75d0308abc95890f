import json
import subprocess

import pytest
from click.testing import CliRunner

from support.grades import grade_of
from support.layouts import GAME_ID, drawn, recorded
from support.process import SWEEPMATES
from sweepmates_server.commands.board import board
from sweepmates_server.formats.reading import read_layout

GRID = "*....\n.....\n....*\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "grid.txt").write_text(GRID)
    return tmp_path


def run(*arguments, stdin=None, code=0):
    result = CliRunner().invoke(board, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_a_seed_gives_the_same_boards_in_another_process():
    arguments = ["new", "expert", "--count", "3", "--seed", "tea", "--json"]
    there = subprocess.run([*SWEEPMATES, "board", *arguments], capture_output=True, text=True)
    assert there.stdout == run(*arguments).stdout
    layouts = {recorded(json.loads(line)) for line in there.stdout.splitlines()}
    assert [str(layout.size) for layout in layouts] == ["30x16/99"] * 3


def test_a_printed_board_reads_back_with_its_start():
    printed = run("new", "7x5/6", "--guess", "--seed", "a").stdout
    as_json = run("new", "7x5/6", "--guess", "--seed", "a", "--json").stdout
    assert run("show", "-", "--json", stdin=printed).stdout == as_json
    assert json.loads(as_json)["start"]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_every_command_reads_the_several_boards_that_new_printed(folder, form):
    new = "new", "7x5/6", "--count", "3", "--seed", "a"
    (folder / "set.txt").write_text(run(*new, *form).stdout)
    lines = run(*new, "--json").stdout
    assert run("show", "set.txt").stdout == run(*new).stdout
    assert run("show", "set.txt", "--json").stdout == lines
    run("puzzles", "set.html", "set.txt")
    assert all(f"<b>set {n}</b>" in (folder / "set.html").read_text() for n in (1, 2, 3))
    for number in [], ["--number", "4"]:
        refusal = run("convert", "set.txt", "one.txt", *number, code=1).stderr
        assert "holds 3 boards. Pick one with --number" in refusal
    run("convert", "set.txt", "one.txt", "--number", "2")
    assert run("show", "one.txt", "--json").stdout.strip() == lines.splitlines()[1]


def test_show_gives_the_figures():
    assert run("show", "grid.txt").stdout == f"5x3/2, 3BV 1, 1 opening, 0 islands\n{GRID}"
    assert json.loads(run("show", "grid.txt", "--json").stdout) == {
        "width": 5,
        "height": 3,
        "mines": [[0, 0], [4, 2]],
        "start": None,
        "bbbv": 1,
        "openings": 1,
        "islands": 0,
    }


@pytest.mark.parametrize("out", ["out.txt", "out.mbf", "OUT.ABF", "out.link", "grid.txt"])
def test_convert_writes_the_format_of_the_ending(folder, out):
    run("convert", "grid.txt", out)
    assert read_layout((folder / out).read_bytes()) == drawn(GRID)
    assert {path.name for path in folder.iterdir()} == {"grid.txt", out}


def test_convert_keeps_the_start_cell_or_says_that_it_cannot(folder):
    assert run("convert", GAME_ID, "out.txt").stderr == ""
    assert read_layout((folder / "out.txt").read_bytes()).start == (7, 1)
    assert "start cell, (7, 1)" in run("convert", GAME_ID, "out.mbf").stderr


def test_puzzles_holds_16_expert_fields_or_the_files_given(folder):
    run("puzzles", "all.html")
    page = (folder / "all.html").read_text()
    assert page.count("30×16, 99 mines") == page.count("Start here") == 16
    assert "<script" not in page
    (folder / "<b>.txt").write_text(GRID)
    run("puzzles", "two.html", "<b>.txt", GAME_ID)
    page = (folder / "two.html").read_text()
    assert page.count("<form") == 2
    assert "<b>&lt;b&gt;</b> <small>5×3, 2 mines" in page and "9×9, 10 mines" in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("new 5x5/17", "takes 1 to 16 mines"),
        ("new huge", "beginner, intermediate, expert or WxH/MINES"),
        ("show missing.txt", "Can't read missing.txt: No such file"),
        ("show .", "Can't read .: Is a directory"),
        ("show /dev/zero", "too large"),
        ("show ragged.txt", "ragged.txt: Line 2: this row has 1 cell"),
        ("convert ragged.txt grid.txt", "ragged.txt: Line 2"),
        ("convert grid.txt out.png", "must end in one of .txt, .mbf, .link, .abf"),
        ("convert grid.txt nowhere/out.txt", "Can't write nowhere/out.txt"),
        ("puzzles grid.txt ragged.txt", "comes first, and ends in .html"),
        ("puzzles out.html grid.txt ragged.txt", "ragged.txt: Line 2"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_no_file(folder, arguments, cause):
    (folder / "ragged.txt").write_text("*.\n.\n..\n")
    [line] = run(*arguments.split(), code=1).stderr.splitlines()
    assert cause in line
    assert {path.name for path in folder.iterdir()} == {"grid.txt", "ragged.txt"}
    assert (folder / "grid.txt").read_text() == GRID


def test_new_boards_have_the_grade_that_was_asked_for():
    printed = run("new", "intermediate", "--logic", "hard", "--seed", "a").stdout
    assert grade_of(read_layout(printed)) == "hard"
    assert "Only no-guess" in run("new", "expert", "--logic", "easy", "--guess", code=1).stderr
