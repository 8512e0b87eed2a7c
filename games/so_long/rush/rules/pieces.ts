import { leaderOf } from '../../../core/arena/round';
import { beginStep, hasArrived, standingAt, stepsFrom } from '../../../core/arena/walker';
import { type Direction, DIRECTIONS, neighbour, turn } from '../../../core/direction';
import { pick } from '../../../core/random';
import { PIECE_LETTERS } from '../../shared/pieces';
import { dazeAround, hitAround, TOUCH } from './hits';
import { WIDTH } from './level';
import { type Box, boxAt, type Enemy, type Tick } from './state';

const FIXTURES = ['1', PIECE_LETTERS.gate, PIECE_LETTERS.portal, PIECE_LETTERS.trap];

function isFree({ level, state }: Tick, tile: number): boolean {
  return !FIXTURES.includes(level.letters[tile]!) && !boxAt(state, tile);
}

export function kick(tick: Tick, box: Box, seat: number, way: Direction): void {
  box.away = tick.level.revision.boxTicks;
  box.broken = !isFree(tick, neighbour(box.tile, way, WIDTH));
  tick.events.push({ type: box.broken ? 'smash' : 'kick', seat, tile: box.tile });
  if (box.broken) return;
  box.kicker = seat;
  beginStep(box, way, tick.level.revision.pace.box, WIDTH);
}

export function moveBox(tick: Tick, box: Box): void {
  const { level, state, events } = tick;
  if (box.kicker !== null && !box.broken) {
    box.stride++;
    hitAround(tick, box, TOUCH, 'box', box.kicker);
    dazeAround(tick, box, TOUCH, box.kicker);
    if (!hasArrived(box)) return;
    if (isFree(tick, neighbour(box.tile, box.facing, WIDTH)))
      beginStep(box, box.facing, level.revision.pace.box, WIDTH);
    else box.kicker = null;
    return;
  }
  if (box.away === 0 || --box.away > 0) return;
  const isTaken =
    [...state.heroes, ...state.enemies].some(({ tile }) => tile === box.home) ||
    (boxAt(state, box.home) ?? box) !== box;
  if (isTaken) return void (box.away = 1);
  Object.assign(box, standingAt(box.home, box.facing), { broken: false, kicker: null });
  events.push({ type: 'appear', tile: box.home });
}

/** A wanderer never turns back unless it must. The chaser goes after whoever leads. */
function wayFor(tick: Tick, { kind, tile, facing }: Enemy): Direction | undefined {
  const { level, state } = tick;
  const ways = DIRECTIONS.filter((way) => isFree(tick, neighbour(tile, way, WIDTH)));
  const leader = kind === 'chaser' ? leaderOf(state.scores) : null;
  if (leader !== null && state.heroes[leader]!.shield === 0) {
    const steps = stepsFrom(state.heroes[leader]!.tile, WIDTH, level.walls.length, (each) => isFree(tick, each));
    const nearer = ways.filter((way) => steps[neighbour(tile, way, WIDTH)]! < steps[tile]!);
    if (nearer.length > 0) return pick(state.random, nearer);
  }
  const onward = ways.filter((way) => way !== turn(facing, 2));
  // Straight on is the likeliest, so that a player can foresee it.
  const weighted = onward.includes(facing) ? [...onward, facing, facing, facing] : onward;
  return weighted.length > 0 ? pick(state.random, weighted) : ways[0];
}

export function moveEnemy(tick: Tick, enemy: Enemy): void {
  if (enemy.daze > 0) {
    enemy.daze--;
    return;
  }
  const way = hasArrived(enemy) ? wayFor(tick, enemy) : undefined;
  if (way !== undefined) beginStep(enemy, way, tick.level.revision.pace[enemy.kind], WIDTH);
  if (!hasArrived(enemy)) enemy.stride++;
  hitAround(tick, enemy, TOUCH, 'enemy', null);
}
