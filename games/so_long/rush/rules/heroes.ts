import { ACTION } from '../../../core/arena/round';
import { beginStep, gapBetween, hasArrived, standingAt, turnBack } from '../../../core/arena/walker';
import { type Direction, inputDirection, neighbour } from '../../../core/direction';
import { GROUND, PIECE_LETTERS } from '../../shared/pieces';
import { dazeAround, hit, hitAround, TOUCH } from './hits';
import { opposite, type RushLevel, VAULT, WIDTH } from './level';
import { kick } from './pieces';
import { boxAt, holdsKey, type RushState, type Tick } from './state';

/** In tiles: whoever stands this near to where a hero comes out of a portal is hit. */
const PORTAL_BLAST = 1.1;

/** Boxes apart. A gate lets in whoever has the key, and lets anyone out. */
export function canEnter({ letters }: RushLevel, state: RushState, seat: number, from: number, tile: number): boolean {
  if (letters[tile] === PIECE_LETTERS.gate) return from === VAULT || holdsKey(state, seat);
  return letters[tile] !== '1';
}

function shove(tick: Tick, seat: number): void {
  const { level, state, events } = tick;
  const { reach, tiles, recharge } = level.revision.shove;
  const hero = state.heroes[seat]!;
  hero.recharge = recharge;
  events.push({ type: 'shove', seat, tile: hero.tile });
  dazeAround(tick, hero, reach, seat);
  state.heroes.forEach((other, otherSeat) => {
    if (otherSeat === seat || other.shoved > 0 || gapBetween(hero, other, WIDTH) > reach) return;
    if (hit(tick, otherSeat, 'shove', seat))
      Object.assign(other, standingAt(other.tile, hero.facing), { shoved: tiles });
  });
}

function arrive(tick: Tick, seat: number): void {
  const { level, state, events } = tick;
  const hero = state.heroes[seat]!;
  const { tile } = hero;
  if (level.letters[tile] === PIECE_LETTERS.portal) {
    Object.assign(hero, standingAt(opposite(tile), hero.facing), { shoved: 0 });
    events.push({ type: 'portal', seat, tile });
    hitAround(tick, hero, PORTAL_BLAST, 'portal', seat);
  }
  if (level.letters[tile] === PIECE_LETTERS.trap) hit(tick, seat, 'trap', null);
  if (hero.shoved > 0) return;
  if (state.gems.includes(tile)) {
    state.gems = state.gems.filter((gem) => gem !== tile);
    state.scores[seat]!++;
    events.push({ type: 'gem', seat, tile });
  }
  if ('tile' in state.key && state.key.tile === tile) {
    state.key = { seat };
    events.push({ type: 'key', seat, tile });
  }
  if (tile === VAULT && holdsKey(state, seat)) {
    state.key = { due: state.tick + level.revision.vault.keyTicks };
    state.scores[seat]! += level.revision.vault.worth;
    events.push({ type: 'vault', seat, tile });
  }
}

function setOut(tick: Tick, seat: number, asked: Direction | null): void {
  const { level, state } = tick;
  const { pace } = level.revision;
  const hero = state.heroes[seat]!;
  const ahead = (way: Direction): number => neighbour(hero.tile, way, WIDTH);
  const isOpen = (way: Direction): boolean => canEnter(level, state, seat, hero.tile, ahead(way));
  const isOnIce = level.ground[hero.tile] === GROUND.ice && hero.from !== hero.tile;
  hero.sliding = (isOnIce || hero.shoved > 0) && isOpen(hero.facing) && !boxAt(state, ahead(hero.facing));
  if (hero.sliding) {
    hero.shoved = Math.max(0, hero.shoved - 1);
    return beginStep(hero, hero.facing, pace.slide, WIDTH);
  }
  Object.assign(hero, { from: hero.tile, shoved: 0 });
  if (asked === null) return;
  hero.facing = asked;
  const box = boxAt(state, ahead(asked));
  if (box) return box.kicker === null ? kick(tick, box, seat, asked) : undefined;
  if (isOpen(asked)) beginStep(hero, asked, pace.hero, WIDTH);
}

export function moveHero(tick: Tick, seat: number, input: number): void {
  const hero = tick.state.heroes[seat]!;
  if (hero.shield > 0) hero.shield--;
  if (hero.recharge > 0) hero.recharge--;
  if (hero.stun > 0) {
    hero.stun--;
    return;
  }
  if (input === ACTION && hero.recharge === 0 && hero.shoved === 0) shove(tick, seat);
  const asked = inputDirection(input);
  // Only a step from plain floor can be taken back, so that no portal, trap or gate acts twice.
  if (!hero.sliding && tick.level.letters[hero.from] === '0') turnBack(hero, asked);
  if (hasArrived(hero)) setOut(tick, seat, asked);
  if (hasArrived(hero)) return;
  hero.stride++;
  if (hero.sliding && tick.level.ground[hero.from] === GROUND.ice) hitAround(tick, hero, TOUCH, 'slide', seat);
  if (hasArrived(hero)) arrive(tick, seat);
}
