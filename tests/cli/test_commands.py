import io
import json
import os
import subprocess
import sys

import docx
import pytest

import ringkas
from ringkas.cli import COMMANDS, main

STORY = """\
Storm closes the harbour

The harbour closed on Friday when a storm broke the north pier. Engineers expect repairs to take
six weeks. Ferries will sail from the old quay until the work is done.

Fishing crews asked the council for help with lost earnings. The council will vote on a relief fund
next Tuesday. The café on the pier has moved to the market square.
"""


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.txt").write_text(STORY, "utf-8")
    return tmp_path / "story.txt"


@pytest.fixture
def cli(capsys):
    def run(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return run


def as_a_process(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_each_command_has_help(cli, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        cli(f"{command} --help")
    assert capsys.readouterr().out.startswith(f"usage: ringkas-cli {command}")


def test_prints_a_summary(cli):
    status, out, err = cli("summarize story.txt --method lead --sentences 1")
    assert (status, err) == (0, "")
    assert "broke the north pier." in out and out.count("•") == 1


def test_json_is_one_line_a_file_and_points_into_what_read_gives(cli):
    text = json.loads(cli("read story.txt --json")[1])["text"]
    first, second = cli("summarize story.txt story.txt --sentences 2 --json")[1].splitlines()
    passages = json.loads(first)["passages"]
    assert first == second and len(passages) == 2
    for passage in passages:
        (source,) = passage["sources"]
        assert passage["text"] == text[source["start"] : source["end"]]


def test_every_option_of_summarize_has_a_flag(cli, monkeypatch):
    real, seen = ringkas.summarize, {}

    def spy(document, **options):
        seen.update(options)
        return real(document)

    monkeypatch.setattr(ringkas, "summarize", spy)
    cli(
        "summarize story.txt --method luhn --percent 12.5 --focus pier --pages 2-3 --pin 1,2 "
        "--pin 4 --exclude 3 --rewrite --model bilstm --no-guard --device cpu"
    )
    assert seen.keys() - {"progress"} == vars(ringkas.Request()).keys() - {
        "at_most",
        "exactly",
        "marked",
        "edits",
        "notes",
        "title",
    }
    assert (seen["pages"], seen["pinned"], seen["excluded"]) == ((2, 3), [1, 2, 4], [3])
    assert (seen["percent"], seen["guard"], seen["rewrite"]) == (12.5, False, True)


def test_read_numbers_sentences_as_pin_takes_them(cli):
    rows = [line.split("\t") for line in cli("read story.txt --sentences")[1].splitlines()]
    number, _, _, sentence = rows[-1]
    assert sentence in cli(f"summarize story.txt --sentences 1 --pin {number}")[1]


def test_a_bad_file_does_not_stop_the_digest(cli, story):
    story.with_name("other.txt").write_text("The library opens late on Mondays.")
    status, out, err = cli("summarize story.txt missing.pdf other.txt -o digest.docx")
    assert (status, out) == (1, "")
    assert len(err.splitlines()) == 1 and "missing.pdf" in err
    assert docx.Document("digest.docx").paragraphs[0].text == "Summaries of 2 documents"


def test_a_folder_gets_one_file_each(cli, story):
    story.with_suffix(".md").write_text(STORY, "utf-8")
    assert cli("summarize story.txt story.md -o out/ --format html") == (0, "", "")
    assert len(list(story.with_name("out").glob("story*.html"))) == 2


def test_no_input_is_replaced_even_if_it_cannot_be_read(cli, story):
    damaged = story.with_name("damaged.docx")
    damaged.write_bytes(b"PK\x03\x04 cut short")
    status, _, err = cli("summarize story.txt damaged.docx -o damaged.docx")
    assert status == 1 and "original document" in err
    assert damaged.read_bytes() == b"PK\x03\x04 cut short"


@pytest.mark.parametrize("options", ["--words 0", "--method best", "--pin 999", "-o story.txt/a/"])
def test_a_bad_option_gets_one_line(cli, options):
    status, out, err = cli(f"summarize story.txt {options}")
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert "RINGKAS_DEBUG" not in err


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyError("secret words"), 1), (MemoryError, 1), (KeyboardInterrupt, 130)]
)
def test_a_fault_shows_neither_traceback_nor_text(cli, monkeypatch, fault, status):
    def fail(*arguments, **options):
        raise fault

    monkeypatch.setattr(ringkas, "summarize", fail)
    result, _, err = cli("summarize story.txt")
    assert result == status and len(err.splitlines()) <= 1 and "secret" not in err


def test_output_is_utf8_whatever_the_locale():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = ("-m", "ringkas.cli", "read", "story.txt")
    assert "café".encode() in as_a_process(*command, stdout=subprocess.PIPE, env=environment).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = as_a_process("-m", "ringkas.cli", "summarize", "story.txt", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numpy", "lxml", "torch", "nltk"}),
        (["summarize", "story.txt"], {"docx", "nltk", "PySide6", "torch"}),
        (["summarize", "story.txt", "--method", "lexrank"], {"onnxruntime"}),
    ],
)
def test_it_loads_only_what_the_job_needs(arguments, unwanted):
    command = ("-X", "importtime", "-m", "ringkas.cli", *arguments)
    result = as_a_process(*command, stdout=subprocess.DEVNULL, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "argparse" in loaded and not loaded & unwanted


def test_a_file_is_replaced_only_with_force_or_a_yes(cli, tmp_path, monkeypatch):
    thesis = tmp_path / "thesis.txt"
    thesis.write_text("Three years of work.")
    status, _, error = cli("summarize story.txt -o thesis.txt")
    assert (status, thesis.read_text()) == (1, "Three years of work.")
    assert "thesis.txt exists already" in error and "--force" in error
    for answer, replaced in (("\n", False), ("no\n", False), ("Y\n", True)):
        monkeypatch.setattr(sys, "stdin", terminal := io.StringIO(answer))
        terminal.isatty = lambda: True
        status, _, asked = cli("summarize story.txt -o thesis.txt")
        assert asked.startswith("Replace thesis.txt?")
        assert (status == 0) == replaced == ("harbour" in thesis.read_text("utf-8"))
    thesis.write_text("Three years of work.")
    assert cli("summarize story.txt -o thesis.txt --force") == (0, "", "")
    assert "harbour" in thesis.read_text("utf-8")


def test_force_never_replaces_a_source(cli, story):
    assert cli("summarize story.txt -o story.txt --force")[0] == 1
    assert story.read_text("utf-8") == STORY


def test_a_hint_goes_to_the_terminal_and_not_into_the_summary(cli):
    status, printed, hint = cli("summarize story.txt --focus zeppelin")
    assert status == 0 and "Try other focus words" in hint and "zeppelin" not in printed


def test_read_shows_each_blocks_kind_and_the_rule_that_decided_it(cli, tmp_path):
    (tmp_path / "rules.md").write_text("# Pool\n\n## Rules\n\nYou must not:\n\n- dive in here\n")
    fields = json.loads(cli("read rules.md --json")[1])
    kinds = [block["kind"] for block in fields["blocks"]]
    assert kinds == ["title", "heading", "paragraph", "list item"]
    assert all(block["rule"] for block in fields["blocks"])
    assert fields["sections"][-1]["title"] == "Rules" and fields["lists"][0]["items"] == [3]
    assert fields["content_hash"] == ringkas.read("rules.md").content_hash


def test_facts_are_listed_by_kind_and_saved_unless_left_out(cli, tmp_path, lease_text):
    (tmp_path / "lease.md").write_text(lease_text, "utf-8")
    printed = cli("facts lease.md")[1]
    assert "1.2 You must pay a deposit of £1,095" in printed and "1987" not in printed
    facts = json.loads(cli("facts lease.md --json")[1])["facts"]
    assert any("money" in f["kinds"] and f["passage"]["label"] == "1.2" for f in facts)
    for name, flag in (("with", ""), ("without", "--leave-out facts")):
        cli(f"summarize lease.md --sentences 1 -o {name}.md {flag}")
        assert ("**£1,095**" in (tmp_path / f"{name}.md").read_text("utf-8")) == (name == "with")


def test_a_question_searches_every_file_and_names_the_one_that_answers(cli, tmp_path, lease_text):
    (tmp_path / "lease.md").write_text(lease_text, "utf-8")
    status, printed, _ = cli("ask story.txt gone.txt lease.md bins? --context")
    assert status == 1
    assert "emptied on Tuesdays. The garden faces" in printed and "(lease.md, Living" in printed
    answer = json.loads(cli("ask story.txt lease.md bins? --json")[1])
    assert answer["passages"][0]["file"].endswith("lease.md") and "sure" in answer


def test_the_outline_numbers_sections_as_section_takes_them(cli, tmp_path, book_text):
    (tmp_path / "book.md").write_text(book_text, "utf-8")
    rows = [line.split("\t") for line in cli("outline book.md")[1].splitlines()]
    (number,) = (n for n, _, kind, title in rows if kind == "chapter" and "Engines" in title)
    for name in (number, "engines"):
        printed = cli(f"summarize book.md --section {name}")[1]
        assert "Only “Chapter 2: Engines”" in printed and "canvas" not in printed
    assert "3 sections are called" in cli("summarize book.md --section caring")[2]
    notes = json.loads(cli("summarize book.md --by-chapter --sentences 1 --json")[1])
    assert [p["heading"][-5:] for p in notes["passages"]] == ["Sails", "gines", "harts"]


def test_together_gives_one_summary_whose_passages_name_their_files(cli, tmp_path, reports):
    for name, text in reports.items():
        (tmp_path / name).write_text(text)
    (line,) = cli(f"summarize {' '.join(reports)} --together --sentences 6 --json")[1].splitlines()
    assert {os.path.split(p["file"])[1] for p in json.loads(line)["passages"]} == set(reports)
