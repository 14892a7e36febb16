from agent import Agent
from agent.cases import journal
from agent.cases.journal import Journal, journal_path, read_journal
from tests.command import complaint, records, run


def test_a_logged_turn_becomes_a_case_with_what_led_up_to_it(tmp_path):
    records("chat", "--json", lines=["bring me the cup", "the green one", "go to the study"])
    assert journal_path().stat().st_mode & 0o077 == 0
    listed = run("log").stdout.splitlines()
    assert [line.split()[0] for line in listed] == ["3", "2", "1"]
    case = tmp_path / "case.yaml"
    assert run("log", "--turn", 2, "--save", case).returncode == 0
    assert "pick green-cup" in case.read_text()
    assert "study" not in case.read_text()
    assert run("test", case).stdout.splitlines() == ["ok   the green one", "1 of 1 cases passed."]
    assert "holds 3" in complaint("log", "--turn", 9, "--save", tmp_path / "other.yaml")


def test_the_log_is_bounded_and_survives_a_torn_line(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "MAX_BYTES", 2000)
    path = tmp_path / "turns.jsonl"
    log = Journal(path, None)
    with Agent() as agent:
        for number in range(50):
            log.write(agent.say(f"thanks {number}"), agent.scene)
    log.close()
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 4000
    path.write_bytes(path.read_bytes() + b'{"run": "a')
    assert read_journal(path)[-1].say == "thanks 49"


def test_a_log_that_cannot_be_written_does_not_end_the_dialogue(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DEIXIS_LOG", str(tmp_path / "file" / "turns.jsonl"))
    done = run("chat", lines=["hello", "thanks"])
    assert (done.returncode, done.stdout.count("robot>"), len(done.stderr.splitlines())) == (0, 2, 1)
