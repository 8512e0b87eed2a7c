import { classicSetup } from '../../games/blockout/classic/rules/revisions';
import { expeditionSetup } from '../../games/blockout/expedition/rules/setup';
import { PADDLE_KINDS, TOP_RANK } from '../../games/blockout/expedition/rules/ranks';
import type { Setup } from '../../games/core/game';
import { MAX_KEY_LENGTH } from '../../games/core/key';
import { contestSetup, loopedSetup, mazeSetup } from '../../games/maze/escape/rules/revisions';
import { ALGORITHMS, MAX_SIDE, MIN_SIDE } from '../../games/maze/shared/settings';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import { MICROMOUSE } from '../../games/maze/escape/rules/design';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { DIFFICULTIES, randomSetup } from '../../games/so_long/puzzle/rules/random/random-map';
import { PIECE_LETTERS } from '../../games/so_long/shared/pieces';
import { randomBonusSetup } from '../../games/so_long/puzzle/rules/random/random-bonus-map';

const KEYS = ['0', 'ё'.repeat(MAX_KEY_LENGTH)];
const SIDES = [MIN_SIDE, MIN_SIDE + 1, MIN_SIDE + 2, MAX_SIDE];

function mazes(): Setup[] {
  const sizes = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));
  const designs = sizes.flatMap((size) => ALGORITHMS.map((algorithm) => ({ ...size, algorithm })));
  return [false, true].flatMap((fog) => [
    ...designs.map((design) => mazeSetup({ ...design, fog }, 'edge', true)),
    ...designs.map((design) => loopedSetup({ ...design, fog, loops: fog ? 1 : 100 }, 'edge', true)),
    loopedSetup({ ...MICROMOUSE, fog }, 'edge', true),
    ...['@@@@@\n@S !@\n@@@@@', '@@@\n@!@\n@ @\n@S@\n@@@'].map((plan) => contestSetup(plan, fog)),
  ]);
}

function maps(): Setup[] {
  const beside = (piece: string): string => `111111\n1P0CE1\n1${piece}00${piece}1\n111111`;
  return [
    ...['11111\n1PCE1\n11111', '111\n1P1\n1C1\n1E1\n111', ...Object.values(PIECE_LETTERS).map(beside)].map(mapSetup),
    ...DIFFICULTIES.flatMap((level) => [randomSetup('edge', level, true), randomBonusSetup('edge', level, true)]),
  ];
}

/** Every mode at the least and the most of its settings. */
export function edgeSetups(): Setup[] {
  const keyed = [classicSetup, expeditionSetup, descentSetup].flatMap((make) => KEYS.map((key) => make(key, true)));
  const descents = [descentSetup('edge', true, 5), { ...descentSetup('edge', true), rulesVersion: 2, settings: {} }];
  const ranked = PADDLE_KINDS.map((paddleKind) => expeditionSetup('edge', true, { rank: TOP_RANK, paddleKind }));
  return [...maps(), ...keyed, ...ranked, { ...classicSetup('edge', true), rulesVersion: 2 }, ...descents, ...mazes()];
}
