import type { Settings, Setup } from '../../games/core/game';
import type { Recording } from '../../games/core/run';
import { sha256 } from '../system/sha256';

/** Equal settings must hash alike, whatever order they were written in. */
export function inOrder(settings: Settings): [string, Settings[string]][] {
  return Object.entries(settings).sort(([one], [other]) => (one < other ? -1 : 1));
}

function fingerprint({ setup, inputs }: Recording): string {
  const { game, rulesVersion, settings, level, key, keyChosen } = setup;
  return sha256(JSON.stringify([game, rulesVersion, inOrder(settings), level, key, keyChosen, sha256(inputs)]));
}

/** Names and titles do not count: they can be changed after a run was exported. */
export function isSamePlay(one: Recording, other: Recording): boolean {
  return fingerprint(one) === fingerprint(other);
}

/** A version 8 UUID for a run whose own id is taken. It is the same each time. */
export function spareId(recording: Recording): string {
  return sha256(recording.id + fingerprint(recording)).replace(
    /^(.{8})(.{4})(.{3})(.{3})(.{12}).*/,
    '$1-$2-8$3-8$4-$5',
  );
}

/** A level is its text, or else what its key makes. It does not matter whether the key was chosen. */
export function isSameLevel(one: Setup, other: Setup): boolean {
  const identity = ({ game, rulesVersion, level, settings, key }: Setup): string =>
    JSON.stringify([game, rulesVersion, level ?? [inOrder(settings), key]]);
  return identity(one) === identity(other);
}
