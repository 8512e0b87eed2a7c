import { expect, test } from 'vitest';
import { answer, answersOf, askQuestions } from './choices';
import { FIRST_LOADOUT } from './ranks';
import { NEWEST } from './revisions';
import { expeditionRules } from './rules';
import { ballSpeed } from './stats';
import { FUSIONS, heldIn, isKeystone, KEYSTONES, UPGRADE_IDS, UPGRADES, worksWith } from './upgrades';

const KEYS = Array.from({ length: 60 }, (_, index) => `key ${index}`);
const FULL = { turret: 3, twins: 1, fuse: 1, auger: 1, greed: 1, brakes: 1 };

/** The question after a wall, for a build. */
function asked(stacks = {}, changes = {}, key = 'test', rank = 1) {
  const level = { key, revision: NEWEST, ...FIRST_LOADOUT, rank };
  const state = expeditionRules.start(level);
  Object.assign(state.stacks, stacks);
  Object.assign(state, { phase: 'choosing', ...changes });
  askQuestions(level, state);
  const give = (type: string, id?: string) => answer(level, { state, events: [] }, { type, id });
  const choices = () => answersOf(state).map(({ type, id }) => id ?? type);
  return { level, state, give, choices };
}

const everOffered = (stacks = {}) => new Set(KEYS.flatMap((key) => asked(stacks, {}, key).state.offer));

test('there are over fifty upgrades beside fusions and keystones, and each works with another', () => {
  expect(Object.keys(NEWEST.upgrades).toSorted()).toEqual(UPGRADE_IDS.toSorted());
  expect(UPGRADE_IDS.length - FUSIONS.length - KEYSTONES.length).toBeGreaterThan(50);
  expect(UPGRADE_IDS.filter((id) => !UPGRADE_IDS.some((other) => worksWith(id, other)))).toEqual([]);
});

test('no card is offered that needs bolts, lightning or fire until the build has them', () => {
  const needy = (stacks = {}) =>
    [...everOffered(stacks)].filter((id) => ['bolts', 'lightning', 'fire'].includes(UPGRADES[id].uses));
  expect(needy()).toEqual([]);
  expect(needy({ turret: 1 }).toSorted()).toEqual(['incendiary', 'lance', 'shells', 'tracers']);
  expect(needy({ incendiary: 1 })).toEqual([]);
});

test('neither an upgrade at its highest level nor one that the keystone shuts out is offered', () => {
  const offered = [...everOffered({ fuse: 3, hive: 1 })];
  expect(offered.filter((id) => id === 'fuse' || UPGRADES[id].family === 'gun' || isKeystone(id))).toEqual([]);
});

test('no card is offered whose work the build already does', () => {
  const held = { meteor: 1, 'iron-ball': 3, momentum: 3, 'wrecking-ball': 1, fuse: 1 };
  expect([...everOffered(held)].filter((id) => id === 'fuse' || id === 'safety-net')).toEqual([]);
});

test('a seventh upgrade takes the slot of another, one level below it, and the player may think again', () => {
  const { state, give, choices } = asked(FULL);
  give('take', 'kindling');
  expect(choices()).toEqual([...heldIn(FULL), 'back']);
  give('back');
  expect(choices()).toEqual([...state.offer, 'skip']);
  give('take', 'kindling');
  give('drop', 'turret');
  expect([state.stacks.turret, state.stacks.kindling, heldIn(state.stacks).length, state.questions]).toEqual([
    0,
    2,
    6,
    [],
  ]);
});

test('a swap cannot give up the only upgrade that the new one needs', () => {
  const { give, choices } = asked(FULL);
  give('take', 'lance');
  expect(choices()).not.toContain('turret');
});

test('a reroll costs ore, more each time, and deals three other cards', () => {
  const { state, give, choices } = asked({}, { purse: 44 });
  const before = state.offer;
  give('reroll');
  expect([state.purse, new Set([...before, ...state.offer]).size]).toEqual([29, 6]);
  expect(choices()).not.toContain('reroll');
});

test('a skip makes the balls faster', () => {
  const { state, give } = asked();
  const before = ballSpeed(state);
  give('skip');
  expect([ballSpeed(state) / before, state.taken]).toEqual([expect.closeTo(1.15), []]);
});

test('a pair at level 2 is always offered its fusion, which frees a slot and deepens both', () => {
  expect(everOffered({ turret: 2, lance: 1 })).not.toContain('railgun');
  const { state, give } = asked({ turret: 2, lance: 2 });
  expect(state.offer).toContain('railgun');
  give('take', 'railgun');
  expect([heldIn(state.stacks), state.stacks.turret, state.stacks.lance]).toEqual([['railgun'], 3, 3]);
});

test('a boss offers three keystones, and a new one goes on from the last and costs a family', () => {
  const { state, give } = asked({ volcano: 2, railgun: 1, turret: 3, lance: 3, fuse: 1 }, { wall: 6 });
  expect(state.offer.filter(isKeystone)).toHaveLength(3);
  expect(state.offer).toContain('volcano');
  give('take', 'hive');
  expect(Object.entries(state.stacks).filter(([, level]) => level > 0)).toEqual([
    ['fuse', 1],
    ['hive', 3],
  ]);
});

test('a fork changes the wall behind the next, and bedrock pays with an offer of two levels', () => {
  const routed = (route: string) => {
    const { state, give } = asked({}, { wall: 1 });
    give('route', route);
    return state.walls[2].cells.filter(Boolean);
  };
  const hits = (route: string) => routed(route).reduce((sum, brick) => sum + brick.hits, 0);
  expect(routed('vein').filter(({ kind }) => kind === 'ore').length).toBeGreaterThanOrEqual(25);
  expect(hits('bedrock')).toBeGreaterThan(2 * hits('rest'));

  const { state, give } = asked({}, { wall: 3, walls: [{ cells: [], size: 0, route: 'bedrock' }] });
  give('take', 'fuse');
  expect([state.stacks.fuse, state.questions]).toEqual([2, ['route']]);
});

test('from rank 9 the first fork of a zone has no camp', () => {
  expect([8, 9].map((rank) => asked({}, { wall: 1 }, 'test', rank).choices().includes('rest'))).toEqual([true, false]);
});
