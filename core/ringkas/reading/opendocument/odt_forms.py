"""What the form fields of an OpenDocument file show."""

from ringkas.reading.styled.list_numbers import tick_box
from ringkas.reading.styled.looks import whole_number
from ringkas.reading.styled.packages import Element, attributes, local_name
from ringkas.reading.styled.shown_text import BLANK

_TYPED_IN = ("text", "textarea", "formatted-text", "combobox", "date", "time", "number")


def shown_by_controls(forms: Element) -> dict[str, str]:
    """By their ids. The text has only their places."""
    found = ((control, attributes(control)) for control in forms.iterfind(".//{*}form/*"))
    return {about["id"]: _shown(control, about) for control, about in found if "id" in about}


def shown_by_field(field: Element) -> str:
    """Of a form field that came from Word."""
    kind, given = attributes(field).get("type", ""), [attributes(part) for part in field]
    settings = {part.get("name"): part.get("value") for part in given}
    if kind.endswith("FORMCHECKBOX"):
        return tick_box(settings.get("Checkbox_Checked") == "true")
    entries = [part.get("value", "") for part in given if part.get("name") == "Dropdown_ListEntry"]
    chosen = whole_number(settings.get("Dropdown_Selected"), 0)
    return "".join(entries[chosen : chosen + 1])


def _shown(control: Element, about: dict[str, str]) -> str:
    name = local_name(control.tag)
    if name in ("checkbox", "radio"):
        state = about.get("current-state") or about.get("current-selected")
        return tick_box(state in ("checked", "true")) + about.get("label", "")
    if name == "listbox":
        options = [attributes(option) for option in control.iterfind("{*}option")]
        chosen = [option for option in options if option.get("current-selected") == "true"]
        chosen = chosen or [option for option in options if option.get("selected") == "true"]
        return ", ".join(option.get("label", "") for option in chosen) or BLANK
    if name in _TYPED_IN:
        return about.get("current-value") or about.get("value") or BLANK
    return about.get("label", "") if name == "fixed-text" else ""
