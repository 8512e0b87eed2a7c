import type { CodeFormat } from '../../../core/definition';
import { loopedSetup } from './looped-rules';
import { KINDS, parseDesign, readDesign } from './design';

/** A code holds the size, the kind, the fog and the loops. A contest maze has no key, and so no code. */
export const loopedCode: CodeFormat = {
  parameters({ settings, level }) {
    if (level !== null) return null;
    const { width, height, algorithm, fog, loops } = readDesign(settings);
    return [width, height, KINDS.indexOf(algorithm), Number(fog), loops];
  },
  setup([width = 0, height = 0, place = -1, fog, loops = -1, ...surplus], key) {
    const design = parseDesign({ width, height, algorithm: KINDS[place] ?? '', loops, fog: fog === 1 });
    return design && surplus.length === 0 && (fog === 0 || fog === 1) ? loopedSetup(design, key, true) : null;
  },
};
