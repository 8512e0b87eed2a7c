import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flooded } from './flood';
import { layOut, type Layout, throughPortal } from './level';

function tileByTile(layout: Layout, crossExits: boolean) {
  const { width, walls, exits, start } = layout;
  const reached = new Set([start]);
  for (const tile of reached) {
    for (const step of [-width, width, -1, 1]) {
      const next = throughPortal(layout, tile + step);
      if (!walls[next] && (crossExits || !exits.includes(next))) reached.add(next);
    }
  }
  return walls.map((_, tile) => Number(reached.has(tile)));
}

test('the flood reaches what a walk from tile to tile does, through portals and over exits', () => {
  const cells = fc.array(fc.constantFrom(...'00011E'), { minLength: 30, maxLength: 30 });
  const places = fc.uniqueArray(fc.nat(29), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(cells, places, fc.boolean(), (drawn, [start, ...portals], crossExits) => {
      const text = drawn.map((cell, tile) => (tile === start ? 'P' : portals.includes(tile) ? 'O' : cell)).join('');
      const layout = layOut(['11111111', ...text.match(/.{6}/g)!.map((row) => `1${row}1`), '11111111']);
      expect(flooded(layout, { crossExits })).toEqual(tileByTile(layout, crossExits));
    }),
    { seed: 1, numRuns: 1500 },
  );
});
