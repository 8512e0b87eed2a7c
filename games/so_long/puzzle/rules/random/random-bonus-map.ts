import { DIRECTIONS, neighbour } from '../../../../core/direction';
import type { Setup } from '../../../../core/game';
import { nextInt, pick, type Random, seedRandom, shuffle } from '../../../../core/random';
import type { Difficulty } from './random-map';
import { shortestCrossing } from './crossing';
import { buildLevel, enemyTile, type Level } from '../level';
import { flooded } from '../flood';
import { rowsOf } from './plot';
import { draftRoom, ROOM_HEIGHT, ROOM_WIDTH, type Theme, THEMES } from './rooms';
import { bonusSetup } from '../revisions';
import { enemyStep, type Move } from '../turn';

interface Plan {
  readonly columns: number;
  readonly rows: number;
  /** Ways to visit every room once. Rooms are numbered row by row. */
  readonly tours: readonly (readonly number[])[];
  readonly themes: readonly Theme[];
  /** A chaser would follow the hero out of any room but the last. */
  readonly finales: readonly Theme[];
}

const { traps, patrols, rink, vault, pit, moat, haunt, lair } = THEMES;

// prettier-ignore
const PLANS: Readonly<Record<Difficulty, Plan>> = {
  easy: {
    columns: 2, rows: 1, tours: [[0, 1], [1, 0]],
    themes: [traps, patrols, rink, vault, pit], finales: [patrols, rink, moat],
  },
  medium: {
    columns: 2, rows: 2, tours: [[0, 1, 3, 2], [0, 2, 3, 1], [2, 0, 1, 3], [2, 3, 1, 0], [1, 0, 2, 3], [3, 2, 0, 1]],
    themes: [traps, patrols, rink, vault, pit, moat], finales: [patrols, rink, moat, haunt],
  },
  hard: {
    columns: 3, rows: 2,
    tours: [[0, 1, 2, 5, 4, 3], [3, 4, 5, 2, 1, 0], [0, 3, 4, 1, 2, 5], [3, 0, 1, 4, 5, 2], [1, 0, 3, 4, 5, 2], [4, 3, 0, 1, 2, 5]],
    themes: [traps, patrols, rink, vault, pit, moat], finales: [haunt, lair],
  },
};

const MOST_DRAFTS = 400;
/** An enemy that ignores the hero has then been on every tile of its room, facing every way, that it ever will. */
const LONGEST_ROUND = 4 * ROOM_WIDTH * ROOM_HEIGHT;

/** A map in the making: the rooms that are still to come are solid wall. */
interface Site {
  readonly width: number;
  readonly cells: readonly string[];
  /** Takes every gem so far, and ends in the doorway of the next room. */
  readonly route: readonly Move[];
}

interface Room {
  readonly tiles: readonly number[];
  /** Doorways. The first room has the hero in place of one, and the last the exit. */
  readonly wayIn: number | undefined;
  readonly wayOut: number | undefined;
}

function layOutRooms(random: Random, { columns, tours }: Plan, width: number): Room[] {
  const corners = pick(random, tours).map(
    (room) => (1 + Math.floor(room / columns) * (ROOM_HEIGHT + 1)) * width + 1 + (room % columns) * (ROOM_WIDTH + 1),
  );
  const doorways = corners.slice(1).map((corner, index) => {
    const [first, second] = [Math.min(corner, corners[index]!), Math.max(corner, corners[index]!)];
    return second - first < width
      ? second - 1 + width * (1 + nextInt(random, ROOM_HEIGHT - 2))
      : second - width + 2 + 2 * nextInt(random, 2);
  });
  return corners.map((corner, index) => ({
    tiles: Array.from(
      { length: ROOM_WIDTH * ROOM_HEIGHT },
      (_, place) => corner + Math.floor(place / ROOM_WIDTH) * width + (place % ROOM_WIDTH),
    ),
    wayIn: doorways[index - 1],
    wayOut: doorways[index],
  }));
}

/** Whether each patrol and wanderer in the room moves, and never leaves it. */
function enemiesKeepTo(level: Level, { tiles }: Room): boolean {
  const still = { tile: level.start, things: level.things };
  return level.enemyKinds.every((kind, index) => {
    let enemy = level.enemies[index]!;
    if (kind === 'chaser' || !tiles.includes(enemyTile(enemy))) return true;
    for (let step = 0; step < LONGEST_ROUND; step++) {
      const next = enemyStep(level, still, kind, enemy);
      if (next === enemy || !tiles.includes(enemyTile(next))) return false;
      enemy = next;
    }
    return true;
  });
}

/** The site with one more room, and how good that room is. Null for a draft that is no puzzle. */
function tryRoom(random: Random, site: Site, room: Room, theme: Theme): { site: Site; merit: number } | null {
  const { width } = site;
  const { tiles, wayIn, wayOut } = room;
  const doorways = [wayIn, wayOut].filter((tile) => tile !== undefined);
  const doorsteps = doorways.flatMap((tile) => DIRECTIONS.map((way) => tiles.indexOf(neighbour(tile, way, width))));
  const extras = (wayIn === undefined ? 'P' : '') + (wayOut === undefined ? 'E' : '');
  const cells = [...site.cells];
  for (const [place, cell] of draftRoom(random, theme, extras, doorsteps).entries()) cells[tiles[place]!] = cell;
  if (wayOut !== undefined) cells[wayOut] = theme.doorway ?? '0';

  const level = buildLevel(rowsOf(cells, width));
  if (!enemiesKeepTo(level, room)) return null;
  const reached = flooded(level, { crossExits: false });
  const isSealed = (tile: number): boolean => !reached[tile] && !'1EO'.includes(cells[tile]!);
  if (tiles.some(isSealed)) return null;

  const inside = new Uint8Array(cells.length);
  for (const tile of [...tiles, ...doorways]) inside[tile] = 1;
  const crossing = { before: site.route, inside, goal: wayOut ?? cells.indexOf('E') };
  const moves = shortestCrossing(level, crossing);
  if (!moves) return null;
  const bare = cells.map((cell, tile) => (inside[tile] && tile !== wayIn ? cell.replace(theme.obstacles, '0') : cell));
  const delay = moves.length - (shortestCrossing(buildLevel(rowsOf(bare, width)), crossing)?.length ?? Infinity);
  if (delay <= 0) return null;
  return { site: { width, cells, route: [...site.route, ...moves] }, merit: 3 * delay + moves.length };
}

function addRoom(random: Random, site: Site, room: Room, theme: Theme): Site | null {
  let best: ReturnType<typeof tryRoom> = null;
  for (let draft = 0; draft < (best ? theme.drafts : MOST_DRAFTS); draft++) {
    const tried = tryRoom(random, site, room, theme);
    if (tried && (!best || tried.merit > best.merit)) best = tried;
  }
  return best?.site ?? null;
}

function build(random: Random, plan: Plan): Site | null {
  const width = plan.columns * (ROOM_WIDTH + 1) + 1;
  const height = plan.rows * (ROOM_HEIGHT + 1) + 1;
  const rooms = layOutRooms(random, plan, width);
  const finale = pick(random, plan.finales);
  const others = plan.themes.filter((theme) => theme !== finale);
  const themes = [...shuffle(random, others).slice(0, rooms.length - 1), finale];
  return rooms.reduce<Site | null>((site, room, index) => site && addRoom(random, site, room, themes[index]!), {
    width,
    cells: Array.from({ length: width * height }, () => '1'),
    route: [],
  });
}

const MOST_BUILDS = 50;

/**
 * A chain of rooms, each round another idea. A room is kept only once the rules themselves have crossed it, so the map
 * can be won. A challenge code holds only the key and the difficulty, so any change to the maps needs a new revision.
 */
export function randomBonusMap(key: string, difficulty: Difficulty): string {
  const random = seedRandom(key, `so_long bonus ${difficulty}`);
  for (let attempt = 0; attempt < MOST_BUILDS; attempt++) {
    const site = build(random, PLANS[difficulty]);
    if (site) return rowsOf(site.cells, site.width).join('\n');
  }
  throw new Error(`No ${difficulty} map for the key ${key}`);
}

export function randomBonusSetup(key: string, difficulty: Difficulty, keyChosen: boolean): Setup {
  return { ...bonusSetup(randomBonusMap(key, difficulty)), settings: { difficulty }, key, keyChosen };
}
