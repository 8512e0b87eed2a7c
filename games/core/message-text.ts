import { Problem } from './problem';

/** What the strictest chats allow. */
export const MAX_MESSAGE_LENGTH = 2000;
/** Leaves room for a message that is quoted deeply, among others. */
export const MAX_PASTED_LENGTH = 20_000;

const VERSION = 1;
/** What wrapping and quoting put into a text. */
const NOISE = /[\s>|\\\p{Pd}\p{Cf}]/gu;
const OPENING = /\[TRIO\d{1,4}=/;
const BLOCK = /\[TRIO(\d{1,4})=([^[\]]*)(\]?)/g;

/** The part of a challenge message that is for the app. */
export function toBlock(base64: string): string {
  return `[TRIO${VERSION}=${base64}]`;
}

/** Whether `text` holds a challenge message, even a damaged one. */
export function hasBlock(text: string): boolean {
  return OPENING.test(text.replace(NOISE, ''));
}

/** The Base64 of each block in a text, or why it cannot be had. */
export function findBlocks(text: string): (string | Problem)[] {
  return [...text.replace(NOISE, '').matchAll(BLOCK)].map(([, version, base64, closing]) => {
    if (Number(version) > VERSION) return new Problem('challenge-newer');
    if (!closing) return new Problem('challenge-cut');
    return /^[A-Za-z\d+/]+$/.test(base64!) ? base64! : new Problem('challenge-altered');
  });
}
