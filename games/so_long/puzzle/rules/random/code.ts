import { type CodeFormat, revisionOf } from '../../../../core/mode';
import { REVISIONS } from '../revisions';
import { DIFFICULTIES, difficultyOf } from './random-map';
import { randomMapSetup } from './random-maps';

/** A code holds the difficulty, so only a map that it and the key make has one. */
export const soLongCode: CodeFormat = {
  parameters(setup) {
    const [{ kind }, difficulty] = [revisionOf(REVISIONS, setup), difficultyOf(setup)];
    if (!difficulty || setup.level !== randomMapSetup({ kind, difficulty, key: setup.key }, true).level) return null;
    return [DIFFICULTIES.indexOf(difficulty)];
  },
  setup([place = -1, ...surplus], key, rulesVersion) {
    const [{ kind }, difficulty] = [revisionOf(REVISIONS, { rulesVersion }), DIFFICULTIES[place]];
    return difficulty && surplus.length === 0 ? randomMapSetup({ kind, difficulty, key }, true) : null;
  },
};
