export const MAX_KEY_LENGTH = 32;
/** No look-alikes, and no vowels to spell words with. */
const KEY_ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const GENERATED_LENGTH = 6;

/** The key that `text` stands for, or null if it is not 1 to 32 characters. */
export function cleanKey(text: string): string | null {
  const key = text.trim().normalize('NFC');
  const length = [...key].length;
  return length >= 1 && length <= MAX_KEY_LENGTH && !/\p{Cs}/u.test(key) ? key : null;
}

/** `chance` gives numbers from 0 up to 1. */
export function generateKey(chance: () => number): string {
  return Array.from({ length: GENERATED_LENGTH }, () => KEY_ALPHABET[Math.floor(chance() * KEY_ALPHABET.length)]).join(
    '',
  );
}
