from tests.command import complaint, run

CASES = """
- name: right
  turns:
    - {say: pick up the apple, status: Done, does: pick apple, ends: kitchen, reply: I have it}
- name: wrong
  turns:
    - {say: go to the study}
    - {say: pick up the apple, status: asked, does: pick banana, ends: sofa, reply: Which}
"""


def test_each_shortfall_is_a_line_and_the_exit_status_tells(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text(CASES)
    done = run("test", path)
    lines = done.stdout.splitlines()
    assert (done.returncode, lines[:2], lines[-1]) == (1, ["ok   right", "FAIL wrong"], "1 of 2 cases passed.")
    causes = ["kept still", "done, not asked", 'lacks "Which"', "[pick apple], not [pick banana]", "not at sofa"]
    assert all(cause in line for cause, line in zip(causes, lines[2:-1], strict=True))
    path.write_text(CASES.partition("- name: wrong")[0])
    assert run("test", path).returncode == 0


def test_a_misspelt_expectation_is_refused_rather_than_ignored(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text(CASES.replace("ends: kitchen", "end: kitchen"))
    assert "cases 1, turns 1, end: no such key" in complaint("test", path)
