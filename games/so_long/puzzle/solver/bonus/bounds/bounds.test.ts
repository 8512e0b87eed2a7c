import { expect, test } from 'vitest';
import { pick, seedRandom } from '../../../../../core/random';
import { MOVES, playRoute } from '../../../rules/route';
import { playTurn, startSituation, STAY, takeBack } from '../../../rules/turn';
import { Budget } from '../../search/budget';
import { nameOf, plainSearch } from '../plain-search';
import { States } from '../states/states';
import { strewnLevel, walledLevel } from '../test-maps';
import { FAR } from '../states/tiles';
import { cycleBound } from './cycle-bound';
import { measureDistances } from './distances';
import { countingBound, tourBound } from './gem-bounds';
import { lockBound } from './lock-bound';

const MAPS = 400;
const MOST_STATES = 1000;
const budget = Budget.of({ budgetMs: Infinity });

function boundsOf(level, from) {
  const distances = measureDistances(level, from, budget);
  return {
    tour: tourBound(distances, budget),
    counting: countingBound(distances, budget),
    lock: lockBound(level, from, distances, budget),
    cycle: cycleBound(level, from, distances, budget),
  };
}

/** Every situation that the rules lead to, breadth first, with the fewest moves that win from it. Null if they are many. */
function everySituation(level, from) {
  const nodes = [{ situation: from, depth: 0, left: Infinity, parents: [], children: [] }];
  const byName = new Map([[nameOf(from), nodes[0]]]);
  for (const node of nodes) {
    if (nodes.length > MOST_STATES) return null;
    for (const move of MOVES.filter((one) => one !== STAY || from.enemies.length > 0)) {
      const situation = { ...node.situation, things: node.situation.things.slice() };
      if (!playTurn(level, situation, move) || situation.fate === 'caught') continue;
      if (situation.fate === 'won') {
        node.left = 1;
        break;
      }
      const name = nameOf(situation);
      if (!byName.has(name))
        nodes.push({ situation, depth: node.depth + 1, left: Infinity, parents: [], children: [] });
      if (!byName.has(name)) byName.set(name, nodes.at(-1));
      byName.get(name).parents.push(node);
      node.children.push(byName.get(name));
    }
  }
  const winning = nodes.filter(({ left }) => left === 1);
  for (const { parents, left } of winning) {
    for (const parent of parents.filter((one) => one.left === Infinity)) {
      parent.left = left + 1;
      winning.push(parent);
    }
  }
  return nodes;
}

function afterWandering(level, key) {
  const [random, situation] = [seedRandom(key, 'wandering'), startSituation(level)];
  for (let moves = pick(random, [0, 0, 12]); moves > 0; moves--) {
    const played = playTurn(level, situation, pick(random, MOVES));
    if (played && situation.fate !== 'playing') takeBack(situation, played);
  }
  return situation;
}

test('the search meets the very situations that the rules lead to, and no bound overstates any of them', () => {
  const faults = [];
  const betterThanTour = { lock: 0, cycle: 0 };
  for (let map = 0; map < MAPS; map++) {
    const level = strewnLevel(`bounds ${map}`);
    const from = afterWandering(level, `${map}`);
    const nodes = everySituation(level, from);
    if (!nodes) continue;
    const states = new States(level, from, budget);
    const estimates = Object.entries(boundsOf(level, from)).flatMap(([name, bound]) =>
      bound ? [[name, bound(states)]] : [],
    );
    // Both number their states in the order of a breadth-first search.
    nodes.forEach(({ children, left }, parent) => {
      const met = [];
      const route = states.expand(parent, {
        visit(state, layout, move) {
          met.push(nodes[state]);
          if (!states.store.reach(state, parent, move)) return;
          const { depth, left: truth } = nodes[state];
          const values = Object.fromEntries(estimates.map(([name, estimate]) => [name, estimate(layout, depth)]));
          for (const name in values) if (values[name] > truth) faults.push({ map, state, name });
          for (const name in betterThanTour) betterThanTour[name] += Number(values[name] > values.tour);
        },
      });
      const isSame = met.length === children.length && met.every((node, index) => node === children[index]);
      if (!isSame || (route !== undefined) !== (left === 1)) faults.push({ map, parent });
    });
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(Math.min(...Object.values(betterThanTour))).toBeGreaterThan(500);
});

test.each([
  ['the walk to a key', 'lock', 'K00PGCE', '', 9],
  ['two gates and one key', 'lock', 'PKGGCE', '', FAR],
  ['a key spent on the wrong gate', 'lock', '0GPKGCE', 'RLL', FAR],
  ['the walk round a box', 'lock', '00011 0BPXC 0001E', '', 9],
  ['two traps and one box', 'lock', 'PBXXCE', '', FAR],
  ['a box along the wrong wall', 'lock', '00011 0B0XC 0P01E', 'U', FAR],
  ['two boxes that hold each other', 'lock', '0BB0XC 0P001E', '', FAR],
  ['boxes in a square', 'lock', '000011 0BB0XC 0BB01E P00011', '', FAR],
  ['a cornered box that stops a slide', 'lock', 'PIIB 11C1 11E1', '', 3],
  ['a wait for a patrol', 'cycle', '1V11 P0CE 1011 1011', '', 5],
  ['a patrol that cannot be passed', 'cycle', 'P0H0CE', '', FAR],
])('the bound counts %s', (_, name, rows, route, moves) => {
  const level = walledLevel(rows);
  const from = playRoute(level, route).situation;
  const bound = boundsOf(level, from)[name](new States(level, from, budget))(0, 0);
  expect([Math.min(bound, FAR), plainSearch(level, from) ?? FAR]).toEqual([moves, moves]);
});
