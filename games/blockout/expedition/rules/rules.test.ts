import { describe, expect, test } from 'vitest';
import { Playthrough } from '../../../core/playthrough';
import { SKILLS } from '../../shared/bots/skill';
import { ExpeditionPilot } from '../bots/pilot';
import { BALL_LINE, IDLE_TICKS } from './balls';
import { bossOf } from './bosses';
import { type BrickKind, BRICKS, PICK_UPS, WALLS_PER_ZONE, WALLS_TO_ENDING, ZONES } from './catalogue';
import { harm, harmBoss, ROAR_TICKS } from './damage';
import { BALL_RADIUS, cellX, cellY, columnOf, MOST } from './field';
import { ballSpeed, paddleSpeed } from './stats';
import { HOP_TICKS } from './living-bricks';
import { choiceInput, DYING_TICKS, expeditionRules, LAUNCH, SURFACING_TICKS } from './rules';
import { FIRST_LOADOUT } from './ranks';
import { NEWEST } from './revisions';
import { expeditionSetup } from './setup';
import { UPGRADE_IDS } from './upgrades';
import { WIDE_SHAPES } from './wall-shapes';
import { addBall, dropHazard } from './spawning';
import { activeCells, bodyAt } from './state';
import { generateWall, newBrick } from './walls';
import { seconds } from '../../../core/game';

const LEVEL = { key: 'test', revision: NEWEST, ...FIRST_LOADOUT };
const { field } = NEWEST;
const COLUMNS = field.columns;
const cellAt = (column: number, row: number) => row * COLUMNS + column;

/** A first wall whose top row keeps it from caving in, with `bricks` below, no pick-ups, and no ball yet. */
function stage(bricks: Record<number, BrickKind> = {}, stacks = {}) {
  const state = expeditionRules.start(LEVEL);
  Object.assign(state.stacks, stacks);
  state.walls.forEach(({ cells }) => cells.fill(null));
  const cells = activeCells(state);
  for (let cell = 0; cell < 2 * COLUMNS; cell++) cells[cell] = { kind: 'stone', hits: 999, fullHits: 999 };
  for (const [cell, kind] of Object.entries(bricks)) cells[cell] = newBrick(NEWEST, kind, 0);
  state.bricksLeft = cells.filter(Boolean).length;
  state.balls = [];
  const events = [];
  const tick = { state, events };
  const run = (ticks: number, input = 0) => {
    for (let count = 0; count < ticks; count++) expeditionRules.step(LEVEL, state, input, events);
  };
  /** A ball that the paddle holds for good keeps the run alive. */
  const park = () => Object.assign(addBall(tick, 0.5, BALL_LINE, 0, -1), { held: Infinity });
  const throwAt = (cell: number, vertical = -1) =>
    addBall(tick, cellX(field, cell), cellY(field, cell) - vertical * 0.035, 0, vertical);
  const drop = (kind) => state.pickUps.push({ ...bodyAt(state.paddle.x, 0.92), kind });
  return { state, cells, tick, events, run, park, throwAt, drop };
}

const TARGET = cellAt(5, 6);

describe('bricks', () => {
  test('armour turns a ball back from below, and breaks from above or with the can opener', () => {
    const broke = (vertical: number, stacks = {}) => {
      const { cells, run, throwAt } = stage({ [TARGET]: 'armour' }, stacks);
      throwAt(TARGET, vertical);
      run(5);
      return cells[TARGET] === null;
    };
    expect([broke(-1), broke(1), broke(-1, { 'can-opener': 1 })]).toEqual([false, true, true]);
  });

  test('powder sets off its neighbours, and the wall behind arrives with the damage', () => {
    const { state, cells, run, park, throwAt } = stage({
      [TARGET]: 'powder',
      [TARGET + 1]: 'powder',
      [TARGET + 2]: 'stone',
      [TARGET + 3]: 'clay',
    });
    const behind = state.walls[1].cells;
    for (const cell of [TARGET, TARGET + 2]) behind[cell] = newBrick(NEWEST, 'clay', 0);
    park();
    throwAt(TARGET);
    run(30);
    expect([0, 1, 2, 3].map((step) => cells[TARGET + step]?.kind)).toEqual([undefined, undefined, undefined, 'clay']);
    Object.assign(state, { phase: 'choosing', offer: ['greed'], questions: ['upgrade'] });
    run(1, choiceInput(0));
    expect([activeCells(state)[TARGET], state.bricksLeft]).toEqual([null, 1]);
  });

  test('a drill reaches as many walls as it says', () => {
    const { state, run, throwAt } = stage({ [TARGET]: 'clay' }, { auger: 2 });
    for (const { cells } of state.walls) cells[TARGET] = newBrick(NEWEST, 'clay', 0);
    throwAt(TARGET);
    run(5);
    expect(state.walls.slice(0, 4).map(({ cells }) => cells[TARGET] === null)).toEqual([true, true, true, false]);
  });

  test('moss grows back once, and not onto a ball', () => {
    const { state, cells, tick, run, park } = stage({ [TARGET]: 'moss' });
    park();
    harm(tick, TARGET, 1);
    state.roots[0].ticks = 1;
    const intruder = addBall(tick, cellX(field, TARGET), cellY(field, TARGET), 0, 1);
    run(1);
    expect(cells[TARGET]).toBeNull();
    intruder.y = 0.7;
    run(1);
    expect(cells[TARGET]).toMatchObject({ kind: 'moss' });
    harm(tick, TARGET, 1);
    expect(state.roots).toEqual([]);
  });

  test('a cart runs to the end of its row and turns', () => {
    const { cells, run, park } = stage({ [cellAt(16, 6)]: 'cart' });
    park();
    const columns = [0, 1, 2, 3].map(() => {
      run(HOP_TICKS);
      return columnOf(
        field,
        cells.findIndex((brick) => brick?.kind === 'cart'),
      );
    });
    expect(columns).toEqual([17, 17, 16, 15]);
  });

  test('every zone has bricks and two bosses of its own, and a vein that runs through several walls', () => {
    const kindsIn = (zone: number) =>
      new Set(
        [0, 1, 2, 3].flatMap((wall) =>
          generateWall({ key: 'a', revision: NEWEST }, zone * WALLS_PER_ZONE + wall).cells.map((brick) => brick?.kind),
        ),
      );
    expect([1, 2, 3, 4].map((zone) => [...kindsIn(zone)].some((kind) => !kindsIn(zone - 1).has(kind)))).toEqual(
      Array(4).fill(true),
    );
    const bossesOf = (zone: number) =>
      new Set([...'abcdefgh'].map((key) => bossOf({ ...LEVEL, key }, zone * WALLS_PER_ZONE)));
    expect(ZONES.map((_, zone) => bossesOf(zone))).toEqual(ZONES.map(({ bosses }) => new Set(bosses)));
    expect(
      [0, 1, 2, 3, 4].map(
        (wall) =>
          generateWall({ key: 'a', revision: NEWEST }, wall).cells.filter((brick) => brick?.kind === 'ore').length,
      ),
    ).toEqual([0, 1, 5, 13, 5]);
  });
});

test('no shape of wall is nearly empty or full, and two keys seldom have one shape at one wall', () => {
  const sizes = WIDE_SHAPES.flatMap((shape) =>
    Array.from(
      { length: 60 },
      (_, roll) =>
        2 * Array.from({ length: 81 }).filter((_, cell) => shape(cell % 9, Math.floor(cell / 9), roll)).length,
    ),
  );
  expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([60, 106]);
  const outline = (key: string, wall: number) =>
    generateWall({ ...LEVEL, key }, wall)
      .cells.map(Boolean)
      .join();
  expect(
    Array.from({ length: 35 }).filter((_, wall) => wall % 7 < 6 && outline('a', wall) === outline('b', wall)).length,
  ).toBeLessThan(3);
});

test('a boss roars at each third of its health, and its death takes its time', () => {
  const { state, tick, events, run, park } = stage();
  Object.assign(state, { wall: 5, phase: 'choosing', offer: ['greed'], questions: ['upgrade'] });
  run(1, choiceInput(0));
  state.phase = 'playing';
  park();
  const { boss } = state;
  for (let third = 0; third < 3; third++) {
    harmBoss(tick, Math.ceil(boss.fullHits / 3));
    const { hits } = boss;
    harmBoss(tick, 5);
    expect([boss.stage, boss.hits]).toEqual([Math.min(2, third + 1), hits]);
    run(third < 2 ? ROAR_TICKS : DYING_TICKS);
  }
  expect([state.phase, events.filter(({ type }) => type === 'boss-roar').length]).toEqual(['dying', 2]);
  run(1);
  expect([state.phase, state.boss]).toEqual(['collapsing', null]);
});

describe('balls', () => {
  test('a life goes only with the last ball, and the others play on', () => {
    const { state, tick, run } = stage();
    const { lives } = state;
    addBall(tick, 0.1, 0.98, 0, 1);
    const other = addBall(tick, 0.9, 0.7, 0, 1);
    run(10);
    expect([state.balls, state.lives]).toEqual([[other], lives]);
    run(60);
    expect(state.lives).toBe(lives - 1);
    expect(state.balls.every(({ held }) => held > 0)).toBe(true);
  });

  test('each idle ball is drawn toward a brick, however many there are', () => {
    const { state, tick, cells, run } = stage();
    cells.fill(null, 1, COLUMNS).fill(null, COLUMNS + 1);
    const balls = [0.7, 0.8, 0.9].map((x) => Object.assign(addBall(tick, x, 0.8, 0.1, -1), { idle: IDLE_TICKS }));
    run(30);
    expect(balls.map(({ dx }) => dx < -0.3)).toEqual([true, true, true]);
    expect(state.phase).toBe('playing');
  });

  test('the fastest ball cannot pass through the paddle', () => {
    const { state, tick, run } = stage({}, { greed: 99 });
    const ball = addBall(tick, 0.5, BALL_LINE - 0.0001, 0, 1);
    run(3);
    expect(ballSpeed(state) / 120).toBeLessThan(2 * BALL_RADIUS);
    expect(ball.dy).toBeLessThan(0);
  });
});

describe('pick-ups', () => {
  test('a split never makes more balls than the most', () => {
    const { state, run, park, drop } = stage();
    park();
    const counts = [0, 1, 2].map(() => {
      drop('split');
      run(1);
      return state.balls.length;
    });
    expect(counts).toEqual([3, 9, MOST.balls]);
  });

  test('a catching paddle holds a ball until it is launched', () => {
    const { state, tick, run, drop } = stage();
    const ball = addBall(tick, 0.5, 0.89, 0, 1);
    drop('catch');
    run(40, 8);
    expect([ball.y, ball.x]).toEqual([BALL_LINE, state.paddle.x + ball.offset]);
    run(2, LAUNCH);
    expect(ball.y).toBeLessThan(BALL_LINE);
  });

  test('a laser breaks bricks until its time is up', () => {
    const { state, events, run, park, drop } = stage();
    park();
    drop('laser');
    run(PICK_UPS.laser.ticks + 1);
    expect(events.filter(({ type }) => type === 'hit').length).toBeGreaterThan(20);
    expect(state.effects.laser).toBe(0);
  });

  test('a net turns back the last ball, once', () => {
    const { state, tick, run, drop } = stage();
    const ball = addBall(tick, 0.1, 0.96, 0, 1);
    drop('net');
    run(10);
    expect([ball.dy < 0, state.effects.net]).toEqual([true, 0]);
  });

  test('a hazard stuns the paddle', () => {
    const { state, run, park } = stage();
    park();
    const before = paddleSpeed(state);
    dropHazard(state, 'ember', 0.5, 0.92, 0, 0.4);
    run(2);
    expect(paddleSpeed(state)).toBeLessThan(before / 2);
  });
});

describe('between walls', () => {
  function cleared(wallsCleared = 0) {
    const staged = stage();
    staged.park();
    staged.cells.fill(null, 5);
    Object.assign(staged.state, { bricksLeft: 5, wallsCleared });
    staged.run(seconds(2));
    return staged;
  }

  test('the last bricks cave in for triple points, and the run then waits for a choice', () => {
    const { state, events, run } = cleared();
    expect(events.find(({ type }) => type === 'broken').points).toBe(3 * BRICKS.stone.value);
    run(seconds(60), 8);
    expect([state.phase, new Set(state.offer).size, state.wall]).toEqual(['choosing', 3, 0]);
    run(1, choiceInput(2));
    expect([state.taken, state.wall]).toEqual([[state.offer[2]], 1]);
  });

  test.each([
    [0, 'over'],
    [1, 'choosing'],
  ])('at the ending, choice %i leads to %s', (place, phase) => {
    const { state, run } = cleared(WALLS_TO_ENDING - 1);
    expect(state.phase).toBe('surfacing');
    run(SURFACING_TICKS);
    expect(state.phase).toBe('ending');
    run(1, choiceInput(place));
    expect(state.phase).toBe(phase);
  });
});

describe('each upgrade', () => {
  /** A minute beside the partners that upgrades build on, in the zone that has armour, with rocks falling. */
  function* course(upgrade?: string) {
    const run = new Playthrough(
      expeditionRules,
      expeditionSetup('change', true),
      new ExpeditionPilot(SKILLS.strong, 'change'),
    );
    const { state } = run;
    Object.assign(state, {
      wall: 3 * WALLS_PER_ZONE + 1,
      phase: 'choosing',
      offer: ['turret'],
      questions: ['upgrade'],
    });
    Object.assign(state, { balls: [], lives: 2, purse: 50, hardships: { ...state.hardships, rockfall: true } });
    state.walls.forEach((_, depth) => (state.walls[depth] = generateWall(run.level, state.wall + depth)));
    Object.assign(state.stacks, { turret: 1, fuse: 1, hatchery: 1, static: 1, kindling: 1 });
    if (upgrade) state.stacks[upgrade]++;
    for (let second = 0; second < 60; second++) {
      run.skipTo(seconds(second));
      const hits = state.walls.flatMap(({ cells }) => cells).reduce((sum, brick) => sum + (brick?.hits ?? 0), 0);
      yield JSON.stringify([hits, state.points, state.paddle, state.balls, state.pickUps, state.effects, state.nets]);
    }
  }
  const usual = [...course()];

  test.each(UPGRADE_IDS)('%s changes a run', (upgrade) => {
    let second = 0;
    for (const moment of course(upgrade)) {
      if (moment !== usual[second]) break;
      second++;
    }
    expect(second).toBeLessThan(usual.length);
  });
});
