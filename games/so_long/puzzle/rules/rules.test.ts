import fc from 'fast-check';
import { expect, test } from 'vitest';
import { soLongRules, UNDO, WAIT } from './rules';
import { enemyTile, readLevel } from './level';
import { bonusSetup } from './revisions';
import { startSituation } from './turn';

const walled = (inside: string) => {
  const rows = inside.split(' ').map((row) => `1${row}1`);
  const wall = '1'.repeat(rows[0].length);
  return [wall, ...rows, wall].join('\n');
};

const INPUTS = { U: 1, R: 2, D: 3, L: 4, Z: UNDO, W: WAIT };

/** Presses each key once the hero is ready, and draws what is left: `*` for the hero and `e` for an enemy. */
function play(inside: string, keys: string) {
  const level = soLongRules.load(bonusSetup(walled(inside)));
  const state = soLongRules.start(level);
  const events = [];
  for (const key of keys) {
    soLongRules.step(level, state, INPUTS[key], events);
    while (state.wait > 0) soLongRules.step(level, state, 0, events);
  }
  const cells = [...state.things].map(
    (thing, tile) => ' CKGXB'[thing].trim() || (level.walls[tile] ? '1' : '0IEO'[level.ground[tile]]),
  );
  for (const enemy of state.enemies) cells[enemyTile(enemy)] = 'e';
  cells[state.tile] = '*';
  const rows = cells.join('').match(new RegExp(`.{${level.width}}`, 'g'));
  const picture = rows
    .slice(1, -1)
    .map((row) => row.slice(1, -1))
    .join(' ');
  return { picture, moves: state.trail.length, fate: state.fate, state, events };
}

test.each([
  ['a bump is no move, and nothing stirs', 'P0H0 CE00', 'U', '*0e0 CE00', 0],
  ['waiting is a move', 'P0H0 CE00', 'W', '*00e CE00', 1],
  ['a blocked patrol turns round in the same turn', 'P00H CE00', 'W', '*0e0 CE00', 1],
  ['an upright patrol sets off downward', 'P0V CE0', 'W', '*00 CEe', 1],
  ['a blocked wanderer tries its left first', 'P00 C0W E00', 'W', '*0e C00 E00', 1],
  ['and then its right', 'P0W C00 E00', 'W', '*00 C0e E00', 1],
  ['a chaser goes sideways before up or down', 'P00 C00 E0F', 'W', '*00 C00 Ee0', 1],
  ['and stands where neither way leads nearer', 'P1F CE0', 'W', '*1e CE0', 1],
  ['enemies pass over gems, keys and ice', 'HCKI0 P000E', 'WWWW', '0CKIe *000E', 4],
  ['and not over traps, boxes, gates, portals or exits', 'HX1 HB1 HG1 HOO HE0 PC0', 'W', 'eX1 eB1 eG1 eOO eE0 *C0', 1],
  ['a slide is one move, and ends on the first plain tile', 'PIIC0E', 'R', '0II*0E', 1],
  ['a slide pushes no box', 'PIIB0 CE000', 'R', '0I*B0 CE000', 1],
  ['and opens no gate', 'PKIG0 CE000', 'RR', '00*G0 CE000', 2],
  ['a shut exit stops a slide', 'PIIE C000', 'R', '0I*E C000', 1],
  ['a gate is solid without a key', 'PGCE K111', 'R', '*GCE K111', 0],
  ['a key opens one gate', 'PKGGCE', 'RRR', '00*GCE', 2],
  ['a box is pushed one tile, and does not slide', 'PBII CE00', 'R', '0*BI CE00', 1],
  ['a box fills a trap', 'PBX0 CE00', 'RR', '00*0 CE00', 2],
  ['a gem stops a box', 'PBC 00E', 'R', '*BC 00E', 0],
  ['so does an enemy', 'PBV CE0', 'R', '*Be CE0', 0],
  ['a portal leads to its twin', 'PO1OCE', 'R', '0O1*CE', 1],
])('%s', (_name, map, keys, picture, moves) => {
  expect(play(map, keys)).toMatchObject({ picture, moves, fate: 'playing' });
});

test.each([
  ['a trap', 'PX0 CE0', 'R', 'trap'],
  ['a slide into a trap', 'PIIX CE00', 'R', 'trap'],
  ['an enemy that is walked into', 'PV0 C0E', 'R', 'patrol'],
  ['an enemy on the ice', 'PIII0 11V1E 1111C', 'WR', 'patrol'],
  ['an enemy that steps onto the hero', 'P0F CE0', 'R', 'chaser'],
])('%s catches the hero, who can then only undo', (_name, map, keys, by) => {
  const caught = play(map, `${keys}LWD`);
  expect(caught).toMatchObject({ fate: 'caught', moves: keys.length });
  expect(caught.events.filter(({ type }) => type === 'caught')).toEqual([{ type: 'caught', by }]);
  expect(play(map, `${keys}Z`)).toMatchObject({ fate: 'playing', picture: play(map, keys.slice(0, -1)).picture });
});

test('any exit wins, at once, before the enemies move', () => {
  expect(play('EPCE 00F0', 'RR').fate).toBe('caught');
  expect(play('ECPE 0000', 'LRR').state.won).toBe(true);
  expect(play('PCE 110 11V', 'RR').state.won).toBe(true);
});

test('exits are hatches only where a gem lies beyond them, with portals counted', () => {
  expect(play('PEC', 'R').moves).toBe(1);
  expect(play('OPECO', 'R').moves).toBe(0);
});

test('undoing any play leads back to the start', () => {
  const map = 'P0KIIX0 0B0O1GC V0W0BXE F1CIO00';
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'UDLRWZ'), maxLength: 40 }), (keys) => {
      const { tile, keys: held, gemsLeft, things, enemies, fate } = play(map, keys + 'Z'.repeat(40)).state;
      fc.pre(fate !== 'won');
      expect({ tile, keys: held, gemsLeft, things, enemies, fate }).toEqual(startSituation(readLevel(walled(map))));
    }),
    { seed: 1 },
  );
});

test.each(['PCEO', 'PCEOOO', 'PPCE', 'PE0X', 'P1CE', 'PCEZ'])('%s does not load', (inside) => {
  expect(() => soLongRules.load(bonusSetup(walled(inside)))).toThrow('invalid-setup');
});
