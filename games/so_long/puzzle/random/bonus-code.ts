import type { CodeFormat } from '../../../core/definition';
import { DIFFICULTIES, difficultyOf } from './random-map';
import { randomBonusMap, randomBonusSetup } from './random-bonus-map';

/** A code holds the difficulty, so only a map that it and the key make has one. */
export const bonusCode: CodeFormat = {
  parameters(setup) {
    const difficulty = difficultyOf(setup);
    if (!difficulty || setup.level !== randomBonusMap(setup.key, difficulty)) return null;
    return [DIFFICULTIES.indexOf(difficulty)];
  },
  setup([place = -1, ...surplus], key) {
    const difficulty = DIFFICULTIES[place];
    return difficulty && surplus.length === 0 ? randomBonusSetup(key, difficulty, true) : null;
  },
};
