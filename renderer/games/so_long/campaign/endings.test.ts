import { expect, test } from 'vitest';
import { endingOf, isEndingDue } from './endings';

/** `+` and `-` are the road's maps, won or not, and `W` and `O` hard ones. */
const campaign = (signs: string) =>
  [...signs].map((sign, index) => ({ title: `${index}`, won: '+W'.includes(sign), isHard: /\w/.test(sign) }));

test.each([
  ['no ending before the last map, whatever else is won', '+W+-W', 2, undefined, undefined, false],
  ['the ending with the last map, though others are left', '-O-+O', 3, undefined, 'road', true],
  ['the ending only once unasked', '+O++O', 3, 'road', 'road', false],
  ['no ending after another map, for one who won the last in an earlier version', '+O++O', 0, undefined, 'road', false],
  ['no close while a hard map is left', '+W++O', 1, 'road', 'road', false],
  ['the close with the last hard map, whichever that is', '+W++W', 1, 'road', 'hard', true],
  ['the close with the last map, if the hard maps came first', '+W++W', 3, undefined, 'hard', true],
  ['the close only once unasked', '+W++W', 4, 'hard', 'hard', false],
  ['nothing after a map that is not the campaign’s', '+W++W', 9, undefined, 'hard', false],
])('there is %s', (_name, signs, won, seen, ending, isDue) => {
  const stops = campaign(signs);
  expect([endingOf(stops), isEndingDue(stops, `${won}`, seen)]).toEqual([ending, isDue]);
});
