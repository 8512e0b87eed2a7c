import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { designSetup, micromouseSetup, planOf } from './setups';
import { mazeRules } from './rules';
import { botSource } from '../bots/walk';
import { planText } from './level-text';
import { contestSetup } from './revisions';
import { KINDS } from './design';
import { ALGORITHMS } from '../../shared/settings';
import { RETURN_TO_START, RUN, TOGGLE_PATH } from './state';

const STEPS = [1, 2, 3, 4].flatMap((way) => [way, way | RUN]);
const INPUTS = [
  ...Array.from({ length: 12 }, () => STEPS).flat(),
  0,
  RETURN_TO_START,
  RETURN_TO_START | 2,
  TOGGLE_PATH,
];
const EVENTS = new Set(['step', 'bump', 'halt', 'return', 'show-path', 'hide-path', 'escape']);

function generated(loops: number[]) {
  return ALGORITHMS.flatMap((algorithm, index) =>
    [
      [3 + index, 4 + index],
      [21, 15],
      [40, 31],
    ].map(([width, height], size) =>
      designSetup({ width, height, algorithm, loops: loops[size], fog: size === 1 }, `golden ${size}`, size > 0),
    ),
  );
}

const runsOn = (setups) => () =>
  setups().flatMap((setup, index) => [
    { setup, bot: botSource('flood-fill', mazeRules.load(setup), 'golden') },
    { setup, bot: randomPlayer(`${index}`, INPUTS), ticks: 6000 },
  ]);

test.each([
  [1, ALGORITHMS, () => generated([0, 0, 0])],
  [
    3,
    [...KINDS, undefined],
    () => [
      ...generated([100, 25, 60]),
      micromouseSetup('golden', true),
      contestSetup(planText(planOf(micromouseSetup('contest', true))), true),
    ],
  ],
])(
  'the golden runs of rules %i are unchanged, and reach every kind of maze and event',
  (rulesVersion, kinds, setups) => {
    const events = new Set();
    const runs = checkGoldenRuns({ game: 'maze', rulesVersion }, runsOn(setups), (event) => events.add(event));
    expect(events).toEqual(EVENTS);
    expect(new Set(runs.filter(({ over }) => over).map(({ setup }) => setup.settings.algorithm))).toEqual(
      new Set(kinds),
    );
  },
);
