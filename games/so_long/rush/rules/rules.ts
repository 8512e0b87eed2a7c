import { arenaRules, isFinale, seatInput, startRound, turnOrder } from '../../../core/arena/round';
import { standingAt } from '../../../core/arena/walker';
import { DOWN } from '../../../core/direction';
import { pick, seedRandom, shuffle } from '../../../core/random';
import { PIECE_LETTERS } from '../../shared/pieces';
import { moveHero } from './heroes';
import { buildLevel, type RushLevel, tilesOf } from './level';
import { moveBox, moveEnemy } from './pieces';
import { REVISIONS } from './revisions';
import { boxAt, type RushEvent, type RushState, type Tick } from './state';
import { seconds } from '../../../core/game';

const FIRST_GEMS = 8;
/** Enemies sleep at first, so that nobody is caught before they have found their hero. */
const HEAD_START = seconds(3);

function start(level: RushLevel): RushState {
  const { key, letters, starts, floor, revision } = level;
  const random = seedRandom(key, 'rush play');
  return {
    ...startRound(level),
    heroes: starts.map((tile) => ({
      ...standingAt(tile, DOWN),
      stun: 0,
      shield: 0,
      recharge: 0,
      sliding: false,
      shoved: 0,
    })),
    boxes: tilesOf(letters, PIECE_LETTERS.box).map((home) => ({
      ...standingAt(home, DOWN),
      home,
      kicker: null,
      away: 0,
      broken: false,
    })),
    enemies: shuffle(random, tilesOf(letters, PIECE_LETTERS.wanderer)).map((tile, place) => ({
      ...standingAt(tile, DOWN),
      kind: place === 0 ? 'chaser' : 'wanderer',
      daze: HEAD_START,
    })),
    gems: shuffle(random, [...floor]).slice(0, FIRST_GEMS),
    key: { due: revision.vault.keyTicks },
    random,
  };
}

function replenish({ level, state, events }: Tick): void {
  const { ticks, spare, finaleTicks, finaleMost } = level.revision.gems;
  const [period, most] = isFinale(state) ? [finaleTicks, finaleMost] : [ticks, level.seats + spare];
  if (state.tick % period === 0 && state.gems.length < most) {
    const isFree = (tile: number): boolean =>
      !state.gems.includes(tile) && !boxAt(state, tile) && !state.heroes.some((hero) => hero.tile === tile);
    const tile = pick(state.random, level.floor.filter(isFree));
    state.gems.push(tile);
    events.push({ type: 'appear', tile });
  }
  if ('due' in state.key && state.key.due <= state.tick) {
    const tile = pick(state.random, tilesOf(level.letters, PIECE_LETTERS.key));
    state.key = { tile };
    events.push({ type: 'appear', tile });
  }
}

function play(level: RushLevel, state: RushState, input: number, events: RushEvent[]): void {
  const tick = { level, state, events };
  for (const seat of turnOrder(state)) moveHero(tick, seat, seatInput(input, seat));
  for (const box of state.boxes) moveBox(tick, box);
  for (const enemy of state.enemies) moveEnemy(tick, enemy);
  replenish(tick);
}

export const rushRules = arenaRules({ revisions: REVISIONS, build: buildLevel, start, play });
