"""Runs the examples in the README and the docs.

A block whose first line is `# file: NAME` is written to that file. A `console` block is a command with what it prints,
and its `you>` lines are also its input. A `python` block that is no file is run.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def has_examples(page):
    return any(language in ("console", "python") for language, _ in BLOCK.findall(page.read_text(encoding="utf-8")))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_print_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        first, *rest = text.splitlines()
        if first.startswith("# file: "):
            Path(first.removeprefix("# file: ")).write_text(text, encoding="utf-8")
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], check=True)
        elif language == "console":
            typed = [line.removeprefix("you> ") for line in rest if line.startswith("you> ")]
            done = run(*shlex.split(first.removeprefix("$ deixis")), lines=typed)
            assert (done.returncode, done.stdout.splitlines()) == (0, rest), done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
