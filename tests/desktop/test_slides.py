from trial_slides import pptx


def test_the_window_speaks_of_slides_and_summarises_a_range_of_them(user, tmp_path):
    talk = [("Dates", ["Depot opens in May"]), ("Costs", ["Rent falls by a fifth"])]
    (path := tmp_path / "talk.pptx").write_bytes(pptx(talk))
    user.open(path)
    assert user.document.view is user.document.text and not user.document.mode.isVisible()

    assert list(user.document.text._dividers.values()) == ["Slide 1", "Slide 2"]
    assert user.document.contents.item(1).text() == "Notes for every slide"

    user.click("More options")
    user.summary.more_options.first.setValue(2)
    user.settle()
    rows = [row for row in user.summary.tabs.summary.rows.rows if row.passage]
    assert [(row.heading, row.place) for row in rows] == [("Costs", "slide 2")]
    assert user.summary.more_options.first.accessibleName() == "First slide"
    user.click("All slides")
    user.settle()
    assert user.session.request.pages is None
