import { expect, test } from 'vitest';
import { currentStop, nextStop } from './current-stop';

/** `+` and `-` are the road's maps, won or not. `W`, `O` and `L` are hard maps: won, open and locked. A space parts worlds. */
function campaign(signs: string) {
  return signs
    .split(' ')
    .flatMap((part, world) => [...part].map((sign) => ({ sign, world })))
    .map(({ sign, world }, id) => ({
      id,
      world,
      won: '+W'.includes(sign),
      isHard: /\w/.test(sign),
      isOpen: sign !== 'L',
    }));
}

test.each([
  ['the first map that is not won', '+--', undefined, 1],
  ['a chosen map, won or not', '+--', { player: 'ana', id: 0, wasWon: true }, 0],
  ['the next one on, once the chosen map is won', '-++-', { player: 'ana', id: 1, wasWon: false }, 3],
  ['a skipped map, after the last', '+-+', { player: 'ana', id: 2, wasWon: false }, 1],
  ['the last win, when all are won', '+++', { player: 'ana', id: 2, wasWon: false }, 2],
  ['their own next map, after another player chose', '---', { player: 'bo', id: 2, wasWon: false }, 0],
  ['the road, past hard maps that are open', '++OO +-', undefined, 5],
  ['an open hard map, once the road is won', '++LL ++OL', undefined, 6],
  ['the next hard map, after one is won', '+-WO --', { player: 'ana', id: 2, wasWon: false }, 3],
  ['the road again, when the next hard map is locked', '++WL --', { player: 'ana', id: 2, wasWon: false }, 4],
])('the hero stands on %s', (_name, signs, chosen, id) => {
  expect(currentStop(campaign(signs), 'ana', chosen).id).toBe(id);
});

test.each([
  ['on along the road, to a won map too', '++-', 0, 1],
  ['from a world’s road to the next world’s', '++OO --', 1, 4],
  ['on along a trail', '++WW --', 2, 3],
  ['past a locked map, back to the road', '++WL +-', 2, 5],
  ['from the last map to one that was skipped', '-+OO ++OO', 5, 0],
  ['from the last map to the first hard one', '++OO ++OO', 5, 2],
  ['from a trail’s end to the next trail, once the road is won', '++WW ++OO', 3, 6],
  ['nowhere, when all that is left is locked', '++LL ++LL', 5, undefined],
])('Next map leads %s', (_name, signs, from, id) => {
  const stops = campaign(signs);
  expect(nextStop(stops, stops[from])?.id).toBe(id);
});
