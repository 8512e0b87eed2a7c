import { type CodeFormat, revisionOf } from '../../../core/mode';
import { ALGORITHMS, isSide, readSettings } from '../../shared/settings';
import { KINDS, parseDesign, readDesign } from './design';
import { loopedSetup, mazeSetup, REVISIONS } from './revisions';

/** A code holds the size, the kind, the fog, and the loops if there are any. A contest maze has no key, and so no code. */
export const mazeCode: CodeFormat = {
  parameters(setup) {
    if (setup.level !== null) return null;
    const loops = revisionOf(REVISIONS, setup).loops ? readDesign(setup.settings) : null;
    const { width, height, algorithm, fog } = loops ?? readSettings(setup.settings);
    return [width, height, KINDS.indexOf(algorithm), Number(fog), ...(loops ? [loops.loops] : [])];
  },
  setup([width, height, place = -1, fog, ...rest], key, rulesVersion) {
    if (!isSide(width) || !isSide(height) || (fog !== 0 && fog !== 1)) return null;
    const common = { width, height, fog: fog === 1 };
    if (revisionOf(REVISIONS, { rulesVersion }).loops) {
      const design = rest.length === 1 && parseDesign({ ...common, algorithm: KINDS[place] ?? '', loops: rest[0]! });
      return design ? loopedSetup(design, key, true) : null;
    }
    const algorithm = ALGORITHMS[place];
    return algorithm && rest.length === 0 ? mazeSetup({ ...common, algorithm }, key, true) : null;
  },
};
