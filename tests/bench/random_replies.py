"""`random_replies.py N` writes N seeded records of 3 to 10 disks. A fifth of them lack a move."""

import json
import random
import sys


def solution(disks, source, target, spare):
    if disks == 0:
        return []
    move = f"Move disk {disks} from {source} to {target}"
    return solution(disks - 1, source, spare, target) + [move] + solution(disks - 1, spare, target, source)


SOLUTIONS = {disks: solution(disks, "A", "C", "B") for disks in range(3, 11)}
dice = random.Random(1155)
for number in range(int(sys.argv[1])):
    disks = dice.randint(3, 10)
    moves = list(SOLUTIONS[disks])
    if dice.random() < 0.2:
        del moves[dice.randrange(len(moves))]
    reply = "Here is the solution:\n\n" + "\n".join(moves) + "\n\nThe puzzle is solved."
    print(json.dumps({"id": number, "disks": disks, "reply": reply}))
