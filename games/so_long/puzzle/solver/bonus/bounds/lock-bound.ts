import { GROUND, THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import type { Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import type { Estimator } from '../states/states';
import { tilesWith } from '../states/tiles';
import type { Distances } from './distances';
import { type LockTable, LockTables } from './lock-tables';
import { Prospects } from './prospects';
import { type PushTable, pushTable } from './push-table';

const MOST_ITEMS = 30;
const MOST_BOXES = 30;
/** Each gem that is kept track of doubles the tables. */
const GEMS_IN_TABLES = 3;
/** The work on a map grows with the square of its tiles. */
const MOST_TILES = 2500;
const MOST_PUSH_CELLS = 1 << 22;
const WORK = { layout: 200, box: 150, estimate: 35 };

/** What many layouts have in common, as far as this bound can see. */
interface Outlook {
  /** By the number of traps that are filled from here on. */
  readonly tables: readonly LockTable[];
  readonly pushTable: PushTable | undefined;
}

/** The gems that take the longest detours come first. */
function remotestGems({ gems, toGem, toExit }: Distances, start: number): number[] {
  const detour = (gem: number): number => toGem[gem]![start]! + toExit[gems[gem]!]!;
  return [...gems.keys()].sort((one, other) => detour(other) - detour(one)).map((gem) => gems[gem]!);
}

/** Keeps the first `count` numbers in rising order as one more is added. */
function insert(sorted: Int32Array, count: number, value: number): void {
  for (; count > 0 && sorted[count - 1]! > value; count--) sorted[count] = sorted[count - 1]!;
  sorted[count] = value;
}

/**
 * Counts keys, gates and pushes. A route that fills k traps is no shorter than the simpler game of `LockTables` says,
 * nor than the moves that bring k boxes into traps and those that must follow. Null for a map with no gate or box, and
 * for one that is too large.
 */
export function lockBound(level: Level, from: Situation, distances: Distances, budget: Budget): Estimator | null {
  const { boxTiles } = distances;
  const tiles = level.walls.length;
  const gates = tilesWith(from.things, THING.gate);
  const traps = tilesWith(from.things, THING.trap).filter((tile) => boxTiles.has(tile));
  const locks = [...traps, ...gates, ...(gates.length > 0 ? tilesWith(from.things, THING.key) : [])];
  const mostBoxes = tilesWith(from.things, THING.box).length;
  if (gates.length + mostBoxes === 0) return null;
  if (locks.length > MOST_ITEMS || mostBoxes > MOST_BOXES || tiles > MOST_TILES) return null;
  const items = [...locks, ...remotestGems(distances, from.tile)].slice(0, MOST_ITEMS);
  const prospects = new Prospects(level, from, boxTiles);
  const lockTables = new LockTables(level, from, items, prospects, budget);
  // Only on ice can the move that fills a trap go on onto it.
  const stepOn = level.ground.includes(GROUND.ice) ? 0 : 1;
  const [boxes, moves, pushes] = [new Int32Array(mostBoxes), new Int32Array(mostBoxes), new Int32Array(mostBoxes)];

  const everyTrap = (1 << traps.length) - 1;
  const pushTables = new Map<number, PushTable>();
  function pushTableFor(open: number): PushTable {
    const hasRoom = pushTables.size * boxTiles.size * tiles < MOST_PUSH_CELLS;
    // The table for all the traps holds for any of them.
    const bits = hasRoom || pushTables.has(open) ? open : everyTrap;
    const goals = traps.filter((_, trap) => bits & (1 << trap));
    if (!pushTables.has(bits)) pushTables.set(bits, pushTable(level, distances, goals, budget));
    return pushTables.get(bits)!;
  }

  const outlooks = new Map<LockTable, Outlook>();
  function outlookOf({ things, keys }: Situation, count: number): Outlook {
    budget.spend(WORK.layout + WORK.box * count);
    let [present, gems, openTraps] = [0, 0, 0];
    for (let item = 0; item < items.length && gems < GEMS_IN_TABLES; item++) {
      if (things[items[item]!] !== from.things[items[item]!]) continue;
      present |= 1 << item;
      if (item < traps.length) openTraps++;
      if (item >= locks.length) gems++;
    }
    const prospect = prospects.of(boxes, count, things);
    const fills = Math.min(prospects.fillers, openTraps);
    const held = gates.length > 0 ? keys : 0;
    const last = lockTables.get(prospect, present, held, fills);
    let outlook = outlooks.get(last);
    if (outlook) return outlook;
    outlook =
      last !== lockTables.saysNothing
        ? {
            tables: Array.from({ length: fills + 1 }, (_, filled) => lockTables.get(prospect, present, held, filled)),
            pushTable: fills > 0 ? pushTableFor(present & everyTrap) : undefined,
          }
        : { tables: [last], pushTable: undefined };
    outlooks.set(last, outlook);
    return outlook;
  }

  return ({ current, layouts }) => {
    const byLayout: (Outlook | undefined)[] = [];
    return (layout) => {
      const { tile } = current;
      while (byLayout.length <= layout) byLayout.push(undefined);
      const { tables, pushTable: table } = (byLayout[layout] ??= outlookOf(current, layouts.readBoxes(layout, boxes)));
      let best = tables[0]!.moves[tile]!;
      if (table === undefined) return best;
      const count = layouts.readBoxes(layout, boxes);
      budget.spend(WORK.estimate * count);
      for (let box = 0; box < count; box++) {
        insert(moves, box, table.moves[table.rowAt[boxes[box]!]! + tile]!);
        insert(pushes, box, table.pushes[boxes[box]!]!);
      }
      for (let fills = 1, pushed = 0; fills < tables.length; fills++) {
        pushed += pushes[fills - 1]!;
        const { moves: walking, afterFills } = tables[fills]!;
        best = Math.min(best, Math.max(walking[tile]!, Math.max(pushed, moves[fills - 1]!) + stepOn + afterFills));
      }
      return best;
    };
  };
}
