import { type Direction, directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import { isBurning, isWet } from '../rules/features';
import { canDig, crowFlies, distancesFrom, FAR, isNook, lineAhead, tilesAround, wayDown } from '../rules/grid';
import { has } from '../rules/relics';
import { isCharging, isHeard } from '../rules/senses';
import { type DescentState, type Grid, type Hunter, LURE, SHUTTER, SWING } from '../rules/state';

/** Within this many steps of a creature it takes care. */
const DANGER = 7;
/** How many steps ahead it looks for a refuge. */
const HORIZON = 10;

export function inputFor(way: Direction | undefined): number {
  return way === undefined ? 0 : directionInput(way);
}

/** Whether the light, or a splash, would rouse something that the screen shows. */
export function shouldHide(state: DescentState, pictured: Grid): boolean {
  const { floor, player } = state;
  const near = state.hunters.filter(
    (hunter) => hunter.mood !== 'dormant' && hunter.patience < 240 && isHeard(state, hunter),
  );
  if (near.length === 0) return false;
  const steps = distancesFrom(pictured, [player.tile], 12);
  const isByWater = tilesAround(floor, player.tile, 1).some((tile) => isWet(floor, tile));
  return near.some(({ species, tile }) => {
    if (species === 'snapper') return steps[tile]! <= 4 && !has(state, 'stilts');
    if (species === 'eel') return isByWater || steps[tile]! <= DANGER;
    return species !== 'warden' && steps[tile]! <= (species === 'moth' ? DANGER - 1 : DANGER + 1);
  });
}

/** The first step towards the best tile that it reaches before the creatures do. */
function retreat(
  state: DescentState,
  grid: Grid,
  toThreat: Uint16Array,
  toGoal: Uint16Array,
  isChased: boolean,
): Direction | undefined {
  const { tile: here } = state.player;
  const paths = [{ tile: here, steps: 0, first: undefined as Direction | undefined }];
  const visited = new Set([here]);
  let [best, bestWorth] = [paths[0]!, -Infinity];
  for (const path of paths) {
    const { tile, steps } = path;
    const gap = Math.min(toThreat[tile]!, 2 * HORIZON);
    // A dead end hides from a prowler, and is a trap in a chase.
    const shelter = isNook(grid, tile) ? (isChased ? -8 : 6 - steps) : 0;
    const worth = gap + shelter - Math.min(toGoal[tile]!, 200) / 5;
    if (worth > bestWorth) [best, bestWorth] = [path, worth];
    if (steps === HORIZON) continue;
    for (const direction of DIRECTIONS) {
      const next = neighbour(tile, direction, grid.width);
      if (!grid.open[next] || visited.has(next) || toThreat[next]! <= (steps + 1) * 0.8 + 0.5) continue;
      visited.add(next);
      paths.push({ tile: next, steps: steps + 1, first: path.first ?? direction });
    }
  }
  return best.first;
}

function leaveLane(grid: Grid, here: number, ram: Hunter): Direction | undefined {
  const lane = lineAhead(grid, ram.tile, ram.facing);
  if (!lane.includes(here)) return undefined;
  const asides = lane.flatMap((tile) =>
    [1, 3].map((side) => neighbour(tile, ((ram.facing + side) & 3) as Direction, grid.width)),
  );
  return wayDown(
    grid,
    distancesFrom(
      grid,
      asides.filter((tile) => grid.open[tile]),
      FAR,
      here,
    ),
    here,
  );
}

/** The input that deals with the creatures nearby, or null if none is in the way. */
export function evade(
  state: DescentState,
  grid: Grid,
  heard: Hunter[],
  goal: number,
  toGoal: Uint16Array,
): number | null {
  const { floor, player, lures, lure, picks } = state;
  const here = player.tile;
  const threats = heard.filter(
    ({ species, tile }) => species !== 'moth' && species !== 'snapper' && crowFlies(floor, tile, here) <= DANGER + 2,
  );
  const ahead = neighbour(here, wayDown(grid, toGoal, here) ?? player.facing, floor.width);
  if (
    heard.some(({ species, tile }) => species === 'snapper' && tile === ahead) &&
    threats.length === 0 &&
    !has(state, 'stilts')
  )
    return SHUTTER;
  if (threats.length === 0) return null;
  const rams = threats.filter(isCharging);
  const dodge = rams.map((ram) => leaveLane(grid, here, ram)).find((way) => way !== undefined);
  if (dodge !== undefined) return inputFor(dodge);
  if (rams.some((ram) => lineAhead(grid, ram.tile, ram.facing).includes(ahead))) return SHUTTER;

  const toThreat = distancesFrom(
    grid,
    threats.map(({ tile }) => tile),
    2 * HORIZON,
  );
  const gap = toThreat[here]!;
  if (gap > DANGER) return null;
  const chasers = threats.filter(({ mood }) => mood === 'hunting');
  const isChased = chasers.length > 0;
  const shutter = isChased ? 0 : SHUTTER;
  const safe = { ...grid, open: grid.open.slice() };
  for (const threat of threats) {
    for (const tile of tilesAround(grid, threat.tile, 2))
      if (toThreat[tile]! <= 2 && tile !== here && toThreat[tile]! <= gap) safe.open[tile] = 0;
  }
  const around = wayDown(safe, distancesFrom(safe, [goal], FAR, here), here);
  const isClear = around !== undefined && (gap > 4 || toThreat[neighbour(here, around, floor.width)]! > gap);
  const way = isClear ? around : retreat(state, grid, toThreat, toGoal, isChased);
  if (way !== undefined) {
    const isPressed = gap <= 3 && chasers.some(({ species }) => species !== 'warden');
    return inputFor(way) | shutter | (isPressed && lures > 0 && !lure ? LURE : 0);
  }
  if (has(state, 'cloak') || isBurning(state, here)) return SHUTTER;
  const wall = gap <= 3 && isChased && picks > 0 ? DIRECTIONS.find((side) => canDig(floor, here, side)) : undefined;
  return wall === undefined ? SHUTTER : directionInput(wall) | SWING;
}
