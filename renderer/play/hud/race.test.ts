import { expect, test } from 'vitest';
import { judgeClaim, judgeRace } from './race';

const outcome = (rank, change = {}) => ({
  score: 0,
  stats: {},
  ticks: 9,
  rank,
  finished: true,
  assisted: false,
  ...change,
});
const ghost = (rank, change = {}) => ({ name: 'bo', outcome: outcome(rank, change) });

test.each([
  ['a lower rank', outcome([3, 9]), ghost([4, 1]), 'won', undefined],
  ['a tie broken', outcome([3, 9]), ghost([3, 8]), 'lost', undefined],
  ['a tie', outcome([3, 9]), ghost([3, 9]), 'drawn', undefined],
  ['an assisted ghost', outcome([3, 9]), ghost([4, 1], { assisted: true }), null, 'theirsAssisted'],
  ['an assisted player', outcome([3, 9], { assisted: true }), ghost([4, 1]), null, 'oursAssisted'],
  ['a ghost that never arrived', outcome([3, 9]), ghost(null, { finished: false }), null, 'theirsUnfinished'],
  ['a ghost that stopped with points', outcome([-9, 0]), ghost([-4, 0], { finished: false }), 'won', 'theirsStopped'],
  [
    'a bot still on its way',
    outcome([3, 9]),
    { name: 'bo', outcome: null, playthrough: { outcome: () => outcome(null, { finished: false }) } },
    'won',
    undefined,
  ],
])('a race with %s', (_name, ours, rival, verdict, caveat) => {
  expect(judgeRace(ours, rival)).toEqual({ name: 'bo', verdict, caveat });
});

test('nobody beats a bot whose program broke off', () => {
  const bot = { name: 'bo', outcome: null, fault: 'It crashed.' };
  expect(judgeRace(outcome([3, 9]), bot)).toEqual({ name: 'bo', verdict: null, fault: 'It crashed.' });
});

test('a race with a claim is compared with it and says that it is a claim, unless the run was assisted', () => {
  const claim = { name: 'bo', rank: [3, 8] };
  expect(judgeClaim(outcome([3, 9]), claim)).toEqual({ name: 'bo', verdict: 'lost', caveat: 'theirsClaimed' });
  expect(judgeClaim(outcome([1, 1], { assisted: true }), claim)).toMatchObject({ verdict: null });
});
