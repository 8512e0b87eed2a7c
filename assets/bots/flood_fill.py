"""A micromouse that floods the maze from its centre. Run it with: python3 flood_fill.py"""
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west


def ask(command):
    print(command, flush=True)
    return input()


def beside(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def flood():
    """The distance of each cell from the centre, if the only walls are those seen so far."""
    distances = {goal: 0 for goal in goals}
    queue = list(goals)
    for here in queue:
        for side in range(4):
            x, y = there = beside(here, side)
            if 0 <= x < width and 0 <= y < height and (here, side) not in walls and there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
goals = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls, cell, heading = set(), (0, 0), 0

while cell not in goals:
    if ask("wasReset") == "true":
        ask("ackReset")
        cell, heading = (0, 0), 0
    print("setColor", *cell, "B")
    for quarters, look in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
        side = (heading + quarters) % 4
        if ask(look) == "true":
            walls |= {(cell, side), (beside(cell, side), (side + 2) % 4)}
            print("setWall", *cell, "nesw"[side])
    distances = flood()
    if cell not in distances:
        sys.exit("No way leads to the centre")
    for place, distance in distances.items():
        print("setText", *place, distance)
    for turns, quarters in [([], 0), (["turnRight"], 1), (["turnLeft"], 3), (["turnRight"] * 2, 2)]:
        side = (heading + quarters) % 4
        if (cell, side) not in walls and distances[beside(cell, side)] < distances[cell]:
            break
    for command in turns + ["moveForward"]:
        ask(command)
    cell, heading = beside(cell, side), side

print("In the centre, with a score of", round(float(ask("getStat score")), 1), file=sys.stderr)
