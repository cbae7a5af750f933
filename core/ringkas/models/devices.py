"""The devices that a reader can choose among."""

from typing import Literal, NamedTuple

from ringkas.messages import Message

RanOn = Literal["cpu", "gpu"]


class Device(NamedTuple):
    title: Message
    explanation: Message


DEVICES = {
    "auto": Device(
        Message("Automatic (recommended)"), Message("Uses the graphics chip only if it is faster.")
    ),
    "cpu": Device(Message("Processor (CPU)"), Message("Works on every computer.")),
    "gpu": Device(
        Message("Graphics chip (GPU)"), Message("Falls back to the processor if there is none.")
    ),
}
