/** What a flood from the start makes of a tile. An exit itself counts as past one. */
const REACH = { never: 0, shut: 1, near: 2, pastExit: 3 } as const;

interface Flooded {
  readonly width: number;
  readonly walls: Uint8Array;
  readonly start: number;
  readonly exits: readonly number[];
  readonly portals: readonly number[];
}

/** Marks all the open tiles that `seed` is joined to. It goes a stretch of a row at a time, since maps can be huge. */
function fill(reach: Uint8Array, width: number, seed: number, mark: number): void {
  const seeds = [seed];
  for (let tile = seeds.pop(); tile !== undefined; tile = seeds.pop()) {
    if (reach[tile] !== REACH.never) continue;
    while (reach[tile - 1] === REACH.never) tile--;
    for (let above = 1, below = 1; reach[tile] === REACH.never; tile++) {
      reach[tile] = mark;
      const nextAbove = reach[tile - width]!;
      const nextBelow = reach[tile + width]!;
      if (nextAbove === REACH.never && above !== REACH.never) seeds.push(tile - width);
      if (nextBelow === REACH.never && below !== REACH.never) seeds.push(tile + width);
      above = nextAbove;
      below = nextBelow;
    }
  }
}

/** Gives each tile's `REACH`, which is 0 where floor is cut off. Walls stop the flood, and portals carry it. */
export function reachOf({ width, walls, start, exits, portals }: Flooded): Uint8Array {
  const reach = walls.slice();
  const isBeside = (tile: number, mark: number): boolean =>
    [tile - width, tile + width, tile - 1, tile + 1].some((next) => reach[next]! >= REACH.near && reach[next]! <= mark);
  const spread = (seeds: readonly number[], mark: number): void => {
    for (const seed of seeds) fill(reach, width, seed, mark);
    // Twice, since coming out of one portal may lead to it from the other side.
    for (const portal of [...portals, ...portals]) {
      const twin = portals[0]! + portals[1]! - portal;
      if (reach[twin] !== REACH.shut || !isBeside(portal, mark)) continue;
      reach[twin] = REACH.never;
      fill(reach, width, twin, mark);
    }
  };
  for (const tile of [...exits, ...portals]) reach[tile] = REACH.shut;
  spread([start], REACH.near);
  for (const exit of exits) reach[exit] = REACH.never;
  spread(
    exits.filter((exit) => isBeside(exit, REACH.near)),
    REACH.pastExit,
  );
  return reach;
}

/** Gives 1 for each tile that a flood from the start reaches. */
export function flooded(layout: Flooded, { crossExits }: { crossExits: boolean }): Uint8Array {
  return reachOf(layout).map((reach) => Number(reach === REACH.near || (crossExits && reach === REACH.pastExit)));
}

/** Whether some gem can be reached only over an exit, if at all. */
export function needsHatch({ gems }: { readonly gems: Int32Array }, reach: Uint8Array): boolean {
  return gems.some((tile) => reach[tile] !== REACH.near);
}
