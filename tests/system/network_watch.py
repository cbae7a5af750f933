"""Run inside a new network namespace: count each attempt to send that a command makes.

Usage: network_watch.py REPORT PORT COMMAND...

The kernel's counters cover every process and library in the namespace, and also count an attempt
that failed for want of a route, such as a name lookup.
"""

import fcntl
import json
import socket
import struct
import subprocess
import sys
from pathlib import Path

SET_INTERFACE_FLAGS, UP = 0x8914, 1


def attempts():
    names, values = (line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2])
    counters = dict(zip(names, values, strict=True))
    if (version_6 := Path("/proc/net/snmp6")).exists():
        counters.update(line.split() for line in version_6.read_text().splitlines())
    wanted = ("OutRequests", "OutNoRoutes", "Ip6OutRequests", "Ip6OutNoRoutes")
    return sum(int(counters.get(name, 0)) for name in wanted)


def main(report, port, *command):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
    with socket.socket() as listener:
        fcntl.ioctl(listener, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", UP))
        listener.bind(("127.0.0.1", int(port)))
        listener.listen()
        before = attempts()
        status = subprocess.call(command)
        Path(report).write_text(json.dumps(attempts() - before))
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
