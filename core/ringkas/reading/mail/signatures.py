"""What a message's writer did not write for it: signatures, footers and banners."""

import re
from collections.abc import Iterator, Sequence

from ringkas.document import Kind
from ringkas.language.particulars import particulars_in
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.governing import is_command
from ringkas.reading.mail.lines import ADDRESS, DELIMITER, DEVICE, POSTSCRIPT, SIGN_OFF, phrasing
from ringkas.reading.raw_blocks import Mark
from ringkas.reading.wording import is_name
from ringkas.reading.wrapping import is_item

FOOTER = Mark(Kind.IMPRINT, "an e-mail's legal footer")
_BANNER = Mark(Kind.FURNITURE, "a mail system's banner")
_DEVICE = Mark(Kind.SIGNATURE, "the name of the sender's device")
_DELIMITED = Mark(Kind.SIGNATURE, "under a signature's two dashes")
_SIGNED = Mark(Kind.SIGNATURE, "a sign-off and the lines under it")
_NAMED = Mark(Kind.SIGNATURE, "a name and contact details at the end")

LEGAL_WORDING = phrasing(r"<legal_footers>")
_FOOTER_WORDING = phrasing(r"<legal_footers>|<footers>")
_BANNER_WORDING = phrasing(r"\W{0,3}<banners>")
_SAYING = phrasing(r"\b<signature_sayings>")
_CONTACT = phrasing(r"(?:^|\| )<contacts>\b ?[:.]? ?[\d+(]|www\.|https?://|\d(?:[ ()-]{0,2}\d){7}")
GREETING = phrasing(
    r"<greetings>(?:[ /,]{1,2}(?:<greeted>|<greetings>|(?-i:[A-Z])[\w.'’-]{0,25}+)){0,5}[,:!.]?"
    r"|(?!<answers>\b)(?:(?-i:[A-Z])[\w.'’-]{0,25}+ ?){1,3},"
)
_LINK = re.compile(r"(?<!\S)[^\s@/.]*+[@/.]\S+")
_ANSWER = phrasing(r"(?:<answers>|<days>)\W*")
_TO_THE_READER = phrasing(r"\b<personal>\b")

_LONGEST_NAME, _LONGEST_DETAIL, _LONGEST_SLOGAN = 5, 14, 30  # words
_LONGEST_BANNER, _LONGEST_FOOTER = 500, 3000  # characters
_MOST_LINES = 25  # of a signature


def signature_marks(texts: Sequence[str]) -> dict[int, Mark]:
    """For the lines of one message, less what it quotes. The first rule to find a line holds."""
    marks: dict[int, Mark] = {}
    for at, text in enumerate(texts):
        if DEVICE.fullmatch(text):
            marks[at] = _DEVICE
        elif len(text) < _LONGEST_BANNER and _BANNER_WORDING.match(text):
            marks[at] = _BANNER
    for mark, finds in (
        (FOOTER, _footers),
        (_DELIMITED, _delimited),
        (_SIGNED, _signed),
        (_NAMED, _named),
    ):
        left = [at for at in range(len(texts)) if at not in marks]
        marks |= {left[found]: mark for found in finds([texts[at] for at in left])}
    return marks


def _footers(texts: Sequence[str]) -> Iterator[int]:
    """Those after the sign-off, and those that no ordinary sentence follows."""
    closing = max((at for at, text in enumerate(texts) if SIGN_OFF.fullmatch(text)), default=None)
    first = next((at for at, text in enumerate(texts) if not GREETING.fullmatch(text)), 0)
    at_the_end = True
    for at in range(len(texts) - 1, first, -1):
        text = texts[at]
        is_closed = closing is not None and first < closing < at
        if not (at_the_end or is_closed):
            return
        if _is_footer(text) and (is_closed or closing is None or LEGAL_WORDING.search(text)):
            yield at
        elif _is_sentence(text) and "©" not in text:
            at_the_end = False


def _is_footer(text: str) -> bool:
    """One that names a sum or a date may be what the reader needs."""
    if len(text) > _LONGEST_FOOTER or not _FOOTER_WORDING.search(text) or POSTSCRIPT.match(text):
        return False
    return bool(LEGAL_WORDING.search(text)) or not particulars_in(text)


def _delimited(texts: Sequence[str]) -> Iterator[int]:
    """Dashes above a paragraph of prose are only a rule."""
    inside = False
    for at, text in enumerate(texts):
        if text == DELIMITER:
            below = texts[at + 1 : at + 2 + _MOST_LINES]
            is_rule = len(below) > _MOST_LINES or (below and _is_news(below[0]))
            inside = inside or not is_rule
            yield at
        elif POSTSCRIPT.match(text) or (inside and _is_sentence(text) and particulars_in(text)):
            inside = False
        elif inside:
            yield at


def _signed(texts: Sequence[str]) -> Iterator[int]:
    """A "Thanks" is a sign-off only above a name or at the very end, and after something else."""
    first = next((at for at, text in enumerate(texts) if not GREETING.fullmatch(text)), 0)
    reached = 0
    for at, text in enumerate(texts):
        if at < reached or not (found := SIGN_OFF.fullmatch(text)):
            continue
        below = texts[at + 1 : at + 1 + _MOST_LINES]
        is_signed = not below or _is_persons_name(below[0]) or SIGN_OFF.fullmatch(below[0])
        if at <= first and found["thanks"]:
            if is_signed:  # the thanks are all that is said
                reached = at + 1 + _details(below)
                yield from range(at + 1, reached)
        elif is_signed or (at > first and (found["name"] or not found["thanks"])):
            reached = at + 1 + _details(below)
            yield from range(at, reached)


def _details(below: Sequence[str]) -> int:
    """How many of the lines under a sign-off belong to the signature."""
    has_contact = False
    for at, text in enumerate(below):
        is_slogan = has_contact and _is_slogan(text)
        belongs = _is_detail(text) or is_slogan or _SAYING.search(text) or SIGN_OFF.fullmatch(text)
        heads_news = at and at + 1 < len(below) and _is_heading_of(text, below[at + 1])
        if POSTSCRIPT.match(text) or heads_news or not belongs:
            return at
        has_contact = has_contact or _is_contact(text)
    return len(below)


def _named(texts: Sequence[str]) -> range:
    """With no sign-off. After "Ring the plumber:", a name and a number are what is being said."""
    start = len(texts)
    while start and _is_detail(texts[start - 1]) and not POSTSCRIPT.match(texts[start - 1]):
        start -= 1
    lines = texts[start:]
    if not 0 < len(lines) <= _MOST_LINES or not _is_persons_name(lines[0]):
        return range(0)
    if start and not is_finished(texts[start - 1]):
        return range(0)
    is_signature = any(map(_is_contact, lines)) or (
        start and len(lines) == 1 and not is_finished(lines[0])
    )
    return range(start, len(texts)) if is_signature else range(0)


def _is_sentence(text: str) -> bool:
    return is_finished(text) and " " in text and not is_name(text)


def _is_news(text: str) -> bool:
    if _SAYING.search(text) or SIGN_OFF.fullmatch(text):
        return False
    is_long = _is_sentence(text) and count_words(text) > _LONGEST_NAME
    return is_long or text[-1] in ":?" or is_item(text) or bool(particulars_in(text))


def _is_slogan(text: str) -> bool:
    is_short = count_words(text) <= _LONGEST_SLOGAN and text[-1] not in ":?"
    return is_short and not (is_item(text) or particulars_in(text) or _TO_THE_READER.search(text))


def _is_heading_of(text: str, below: str) -> bool:
    """As "Your order" is, above a list of sums."""
    is_words = not (_is_contact(text) or any(map(str.isdigit, text)) or is_name(text))
    return is_words and not is_finished(text) and _is_news(below) and not POSTSCRIPT.match(below)


def _is_contact(text: str) -> bool:
    return bool(_CONTACT.search(text) or ADDRESS.search(text))


def _is_detail(text: str) -> bool:
    """A name, a post, an address or a number."""
    if _is_sentence(text) or text[-1] in ":?" or is_item(text):
        return False
    if _ANSWER.fullmatch(text) or (is_command(text) and not is_name(text)):
        return False
    if _is_contact(text) and is_name(_LINK.sub("X", text)):
        return True
    return count_words(text) <= _LONGEST_DETAIL and not particulars_in(text)


def _is_persons_name(text: str) -> bool:
    name = re.split(r" \| |, | [-–—] ", text)[0]
    is_short = count_words(name) <= _LONGEST_NAME and not any(map(str.isdigit, name))
    is_capital = is_name(name.lstrip("-–—(*_ ")) or " " not in name or name.startswith("The ")
    return is_short and is_capital and text[-1] not in ":?!," and ": " not in name
