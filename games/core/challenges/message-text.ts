/** The longest message that the strictest chat programs allow. */
export const MAX_MESSAGE_LENGTH = 2000;
/** Leaves room for a message that is quoted deeply, among others. */
export const MAX_PASTED_LENGTH = 20_000;

export const BLOCK_VERSION = 1;
/** The characters that line wrapping and quoting add. */
const NOISE = /[\s>|\\\p{Pd}\p{Cf}]/gu;
/** Some chats strip the brackets, so a block is known by its name. */
const BLOCK = /TRIO(\d{1,4})=((?:(?!TRIO\d{1,4}=)[^[\]])*)(\]?)/g;
/** How a message's first line ends in each language, in every release. */
const INVITATION = /PastethismessageintoTrioArcade|ColeestamensagemnoTrioArcade|ВставьтеэтосообщениевTrioArcade/;

export interface FoundBlock {
  readonly version: number;
  /** Where the block is not closed, this runs on into any text after it. */
  readonly base64: string;
  readonly isClosed: boolean;
}

/** The part of a challenge message that is for the app. */
export function toBlock(base64: string): string {
  return `[TRIO${BLOCK_VERSION}=${base64}]`;
}

export function findBlocks(text: string): FoundBlock[] {
  return Array.from(text.replace(NOISE, '').matchAll(BLOCK), ([, version, base64, closing]) => ({
    version: Number(version),
    base64: base64!,
    isClosed: closing !== '',
  }));
}

/** Whether `text` holds a challenge message, even a damaged one or one that has lost its block. */
export function isMessage(text: string): boolean {
  return findBlocks(text).length > 0 || INVITATION.test(text.replace(NOISE, ''));
}
