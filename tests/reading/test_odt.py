import pytest

from reading.made_files import PROSE, read
from reading.made_markup import blocks, odt
from ringkas import NoTextFound, UnreadableFile

SENTENCE = "The pump is serviced in May."
SHOWN = f"<text:p>{SENTENCE}</text:p>"


@pytest.mark.parametrize(
    "content",
    [
        '<text:p text:style-name="Younger">Unseen.</text:p>' + SHOWN,
        '<text:section text:display="none"><text:p>Unseen.</text:p></text:section>' + SHOWN,
        '<text:p><text:hidden-paragraph text:is-hidden="true"/>Unseen.</text:p>' + SHOWN,
        f"<text:p>{SENTENCE}<office:annotation><text:p>Unseen.</text:p></office:annotation></text:p>",
        '<text:tracked-changes><text:changed-region text:id="c"><text:deletion><text:p>Unseen.'
        "</text:p></text:deletion></text:changed-region></text:tracked-changes><text:p>The pump "
        '<text:change-start text:change-id="c"/>is old.</text:p><text:p>It <text:change-end '
        'text:change-id="c"/>is serviced in May.</text:p>',
        f"<text:p><draw:frame><draw:text-box>{SHOWN}</draw:text-box></draw:frame></text:p>",
        f"<draw:g><draw:custom-shape>{SHOWN}</draw:custom-shape></draw:g>",
    ],
)
def test_only_what_is_shown_is_read(tmp_path, content):
    styles = (
        '<style:style style:name="Old" style:family="paragraph">'
        '<style:text-properties text:display="none"/></style:style>'
        '<style:style style:name="Younger" style:family="paragraph" style:parent-style-name="Old"/>'
    )
    assert blocks(tmp_path, odt(content, styles)) == [SENTENCE]


def test_a_formula_object(tmp_path):
    formula = (
        "<math><semantics><mfrac><mn>3</mn><mn>7</mn></mfrac><annotation>3 over 7</annotation>"
    )
    frame = '<draw:frame><draw:object xlink:href="./Object 1"/><draw:image/></draw:frame>'
    parts = {"Object 1/content.xml": formula + "</semantics></math>"}
    data = odt(f"<text:p>Take 2{frame} of it.</text:p>", parts=parts)
    assert blocks(tmp_path, data) == ["Take 2 3/7 of it."]


def test_automatic_numbers(tmp_path):
    def listed(content, settings=""):
        return f"<text:list {settings}><text:list-item>{content}</text:list-item></text:list>"

    levels = (
        '<text:{0} text:level="1" style:num-format="1" style:num-suffix="."/>'
        '<text:{0} text:level="2" style:num-format="a" text:display-levels="2"/>'
    ).format
    styles = (
        f'<text:list-style style:name="L">{levels("list-level-style-number")}</text:list-style>'
        f"<text:outline-style>{levels('outline-level-style')}</text:outline-style>"
        '<text:list-style style:name="B">'
        '<text:list-level-style-bullet text:level="1" text:bullet-char="□"/></text:list-style>'
    )
    named = 'text:style-name="L"'
    content = (
        listed(SHOWN + listed(SHOWN), named)
        + listed(listed(SHOWN), f'{named} text:continue-numbering="true"')
        + listed(SHOWN, named)
        + listed(SHOWN, named).replace("<text:list-item", '<text:list-item text:start-value="7"')
        + listed(SHOWN, 'text:style-name="B"')
        + '<text:h text:outline-level="1">Costs</text:h><text:h text:outline-level="2">Oil</text:h>'
    )
    labels = [text.split()[0] for text in blocks(tmp_path, odt(content, styles))]
    assert labels == ["1.", "1.a", "1.b", "1.", "7.", "☐", "1.", "1.a"]


def test_a_form_shows_its_state(tmp_path):
    content = (
        '<office:forms><form:form><form:checkbox form:id="a"/><form:text form:id="b" '
        'form:current-value="Bo"/></form:form></office:forms>'
        '<text:p><draw:control draw:control="a"/><draw:control draw:control="b"/> parks.</text:p>'
        '<text:p><field:fieldmark field:type="vnd.oasis.opendocument.field.FORMCHECKBOX">'
        '<field:param field:name="Checkbox_Checked" field:value="true"/></field:fieldmark>'
        "Al parks.</text:p>"
    )
    assert blocks(tmp_path, odt(content)) == ["☐ Bo parks.", "☑ Al parks."]


def test_what_is_not_read_is_named(tmp_path):
    frame = (
        '<text:p><draw:frame svg:width="16cm" svg:height="22cm"><draw:{}/></draw:frame></text:p>'
    )
    for part, said in [("image", "large pictures"), ("object-ole", "embedded objects")]:
        (notice,) = read(tmp_path, odt(f"<text:p>{PROSE}</text:p>" + frame.format(part))).notices
        assert said in notice
        with pytest.raises(NoTextFound, match="only pictures"):
            read(tmp_path, odt(frame.format(part)))
    with pytest.raises(UnreadableFile, match="protected"):
        read(tmp_path, odt(SHOWN, parts={"META-INF/manifest.xml": "<encryption-data/>"}))
