"""The baseline for `hanoi batch`: a verdict for each record, from one regular expression."""

import json
import re
import sys

MOVE = re.compile(r"disk (\d+) from ([ABC]) to ([ABC])")


def verdict(disks, reply):
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for disk, source, target in MOVE.findall(reply):
        source, target = pegs[source], pegs[target]
        if not source or source[-1] != int(disk) or (target and target[-1] < source[-1]):
            return "illegal"
        target.append(source.pop())
    return "solved" if len(pegs["C"]) == disks else "unsolved"


for line in sys.stdin:
    record = json.loads(line)
    print(json.dumps({"id": record["id"], "verdict": verdict(record["disks"], record["reply"])}))
