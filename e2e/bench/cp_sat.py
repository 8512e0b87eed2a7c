"""The solver's peer: OR-Tools CP-SAT on one core, as a circuit over the gems' distances.

Reads a JSON list of levels, and prints {moves, optimal, ms} for each. The argument is the budget of each in ms.
Only the search is timed, so that Python's own slowness does not count against it.
"""

import json
import sys

from ortools.sat.python import cp_model


def distances_from(level: dict, source: int) -> dict[int, int]:
    distances = {source: 0}
    queue = [source]
    for tile in queue:
        if tile == level["exit"] and not level["hatch"]:
            continue
        for step in (-1, 1, -level["width"], level["width"]):
            if not level["walls"][tile + step] and tile + step not in distances:
                distances[tile + step] = distances[tile] + 1
                queue.append(tile + step)
    return distances


def solve(level: dict, budget_ms: float) -> dict:
    stops = [level["start"], *level["gems"], level["exit"]]
    last = len(stops) - 1
    model = cp_model.CpModel()
    arcs, costs = [(last, 0, True)], []
    for tail in range(last):
        distances = distances_from(level, stops[tail])
        for head in range(1, last + 1):
            if head != tail and stops[head] in distances:
                taken = model.NewBoolVar("")
                arcs.append((tail, head, taken))
                costs.append(distances[stops[head]] * taken)
    model.AddCircuit(arcs)
    model.Minimize(sum(costs))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # With one worker, the circuit's cuts are only made at this level.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = budget_ms / 1000
    optimal = solver.Solve(model) == cp_model.OPTIMAL
    return {"moves": round(solver.ObjectiveValue()), "optimal": optimal, "ms": solver.WallTime() * 1000}


json.dump([solve(level, float(sys.argv[1])) for level in json.load(sys.stdin)], sys.stdout)
