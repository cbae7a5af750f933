"""What the controls of a form on a web page show."""

from ringkas.reading.styled.list_numbers import tick_box
from ringkas.reading.styled.packages import Element

CONTROLS = ("input", "select", "textarea")

_TYPED_IN = ("text", "number", "date", "time", "month", "email", "tel", "url", "datetime-local")


def shown_by(control: Element) -> str:
    if control.tag == "textarea":
        return str(control.text or "")
    if control.tag == "select":
        options = list(control.iter("option"))
        chosen = [option for option in options if option.get("selected") is not None]
        return ", ".join("".join(option.itertext()).strip() for option in chosen or options[:1])
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        is_switch = control.get("role") == "button"  # that opens a menu
        return "" if is_switch else tick_box(control.get("checked") is not None)
    return str(control.get("value", "")) if kind in _TYPED_IN else ""
