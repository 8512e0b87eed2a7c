import type { CodeFormat } from '../../../core/definition';
import { mazeSetup } from './rules';
import { ALGORITHMS, isSide, readSettings } from '../../shared/settings';

/** A code holds the size, the algorithm and the fog. */
export const mazeCode: CodeFormat = {
  parameters({ settings }) {
    const { width, height, algorithm, fog } = readSettings(settings);
    return [width, height, ALGORITHMS.indexOf(algorithm), Number(fog)];
  },
  setup([width, height, place = -1, fog, ...surplus], key) {
    const algorithm = ALGORITHMS[place];
    if (surplus.length > 0 || !isSide(width) || !isSide(height) || !algorithm || (fog !== 0 && fog !== 1)) return null;
    return mazeSetup({ width, height, algorithm, fog: fog === 1 }, key, true);
  },
};
