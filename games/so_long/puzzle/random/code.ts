import type { CodeFormat } from '../../../core/definition';
import { DIFFICULTIES, difficultyOf, randomMap, randomSetup } from './random-map';

/** A code holds the difficulty, so only a map that it and the key make has one. */
export const soLongCode: CodeFormat = {
  parameters(setup) {
    const difficulty = difficultyOf(setup);
    if (!difficulty || setup.level !== randomMap(setup.key, difficulty).join('\n')) return null;
    return [DIFFICULTIES.indexOf(difficulty)];
  },
  setup([place = -1, ...surplus], key) {
    const difficulty = DIFFICULTIES[place];
    return difficulty && surplus.length === 0 ? randomSetup(key, difficulty, true) : null;
  },
};
