import time
from contextlib import closing
from functools import partial
from operator import methodcaller

import psutil
import pytest

from ringkas.child_processes import CAN_FORK, Child


@pytest.mark.parametrize("may_fork", [False, True])
def test_a_child_answers_and_its_end_is_heard(may_fork):
    with closing(Child(methodcaller("send", "héllo\r\n\x1a"), may_fork=may_fork)) as child:
        assert child.channel.receive() == "héllo\r\n\x1a"
        with pytest.raises(EOFError):
            child.channel.receive()


def leave_a_grandchild(seconds, parent):
    parent.send(Child(lambda _: time.sleep(seconds), may_fork=True).pid)


@pytest.mark.skipif(not CAN_FORK, reason="only a fork inherits the pipes")
def test_a_grandchild_does_not_hide_its_parents_death():
    with closing(Child(partial(leave_a_grandchild, 30), may_fork=True)) as child:
        grandchild = psutil.Process(child.channel.receive())
        with pytest.raises(EOFError):
            child.channel.receive()
    assert grandchild.status() != psutil.STATUS_ZOMBIE
    grandchild.kill()
