import json

import pytest

from ringkas.cli import main
from trial_mail import eml

BILL = "The deposit must be paid within ten days of this bill."


@pytest.fixture
def mail(tmp_path):
    (path := tmp_path / "roof.eml").write_bytes(
        eml("The builder has sent his price.", attached=[("Bill.txt", BILL.encode())])
    )
    return str(path)


def test_attachments_are_offered(mail, capsys):
    assert main(["summarize", mail, "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["attachments"] == [{"number": 1, "name": "Bill.txt"}]
    assert "--attachment" in err and "1: Bill.txt" in err


@pytest.mark.parametrize(("command", "wanted"), [("summarize", "bill.txt"), ("read", "1")])
def test_an_attachment_is_chosen_by_name_or_number(mail, capsys, command, wanted):
    assert main([command, mail, "--attachment", wanted]) == 0
    assert BILL in capsys.readouterr().out


def test_a_wrong_choice_is_told_the_right_ones(mail, capsys):
    assert main(["facts", mail, "--attachment", "2"]) == 1
    assert capsys.readouterr().err == 'roof.eml has no attachment "2". 1: Bill.txt\n'


def test_a_saved_summary_is_named_after_the_attachment(mail, tmp_path):
    assert (
        main(["summarize", mail, "--attachment", "1", "-o", str(tmp_path), "--format", "md"]) == 0
    )
    assert "Summary of Bill.txt" in (tmp_path / "Bill - summary.md").read_text("utf-8")
