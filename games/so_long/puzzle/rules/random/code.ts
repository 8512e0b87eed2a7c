import { type CodeFormat, revisionOf } from '../../../../core/mode';
import { REVISIONS } from '../revisions';
import { DIFFICULTIES } from './random-map';
import { claimedRandomMap, randomMapSetup } from './random-maps';

/** A code's one number is a difficulty's place, or this under the bonus rules. */
const PUZZLE = DIFFICULTIES.length;

/** Only a map that the number and the key make has a code. */
export const soLongCode: CodeFormat = {
  parameters(setup) {
    const map = claimedRandomMap(setup);
    if (!map || setup.level !== randomMapSetup(map, true).level) return null;
    return [map.kind === 'puzzle' ? PUZZLE : DIFFICULTIES.indexOf(map.difficulty)];
  },
  setup([place = -1, ...surplus], key, rulesVersion) {
    const [{ kind }, difficulty] = [revisionOf(REVISIONS, { rulesVersion }), DIFFICULTIES[place]];
    if (surplus.length > 0) return null;
    if (kind === 'bonus' && place === PUZZLE) return randomMapSetup({ kind: 'puzzle', key }, true);
    return difficulty ? randomMapSetup({ kind, difficulty, key }, true) : null;
  },
};
