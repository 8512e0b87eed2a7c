import { Problem } from './problem';

const MAX_NAME_LENGTH = 32;

export function cleanName(text: string): string {
  return text.trim().normalize('NFC');
}

/** Why `text` cannot be a player's name, or null if it can. */
export function nameProblem(text: string): Problem | null {
  const name = cleanName(text);
  if (name === '') return new Problem('name-empty');
  if (/\p{Z}/u.test(name)) return new Problem('name-space');
  if (/[\p{C}\p{Default_Ignorable_Code_Point}]/u.test(name)) return new Problem('name-control');
  const stranger = /[^!-~\p{L}\p{M}]|^\p{M}/u.exec(name);
  if (stranger) return new Problem('name-character', { character: stranger[0] });
  return [...name].length > MAX_NAME_LENGTH ? new Problem('name-too-long') : null;
}

/** Two names are the same when this is. Going through upper case also joins ß with ss, and ς with σ. */
export function foldName(text: string): string {
  return cleanName(text).toLowerCase().toUpperCase().toLowerCase();
}
