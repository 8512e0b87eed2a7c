import { isBonusLevel, PIECE_LETTERS } from '../shared/pieces';

const LETTERS = { floor: '0', wall: '1', gem: 'C', ...PIECE_LETTERS } as const;
export type Meaning = keyof typeof LETTERS;
export const MEANINGS = Object.keys(LETTERS) as Meaning[];

/** What each extra character means. */
export type Legend = Readonly<Record<string, Meaning>>;

/** The letters of a level's own text. */
export const STANDARD_LEGEND: Legend = Object.fromEntries(
  Object.entries(PIECE_LETTERS).map(([meaning, letter]) => [letter, meaning as Meaning]),
);

/** Printable ASCII, apart from the plain tiles and what separates cells or a legend's parts. */
const EXTRA = /(?![01PCE,;"=])[!-~]/g;
/** Without an equals sign it is a title, unless it is empty. */
const LEGEND_LINE = /^[\s"]*legend\s*:((?=.*=).*|[\s,;"]*)$/i;

export function isExtraCharacter(text: string): boolean {
  return text.match(EXTRA)?.[0] === text;
}

/** In the order of their code points. */
export function extraCharacters(rows: readonly string[]): string[] {
  return [...new Set(rows.flatMap((row) => [...new Set(row.match(EXTRA))]))].sort();
}

/** What follows the colon, if the line is a legend. */
export function legendIn(line: string): string | undefined {
  return LEGEND_LINE.exec(line)?.[1];
}

export type LegendFault = {
  readonly reason: 'malformed' | 'meaning' | 'character' | 'twice' | 'misplaced';
  readonly text: string;
};

/** Reads `F=chaser, I=ice`. */
export function parseLegend(text: string): { legend: Legend; fault?: LegendFault } {
  const legend: Record<string, Meaning> = {};
  const words = text.split(/(=)|[\s,;"]+/).filter(Boolean);
  for (let index = 0; index < words.length; index += 3) {
    const [character = '', sign, word] = words.slice(index, index + 3);
    const fail = (reason: LegendFault['reason'], culprit: string) => ({
      legend,
      fault: { reason, text: culprit.slice(0, 40) },
    });
    if (sign !== '=' || word === undefined) return fail('malformed', character);
    const meaning = MEANINGS.find((known) => known === word.toLowerCase());
    if (!isExtraCharacter(character)) return fail('character', character);
    if (!meaning) return fail('meaning', word);
    if (character in legend) return fail('twice', character);
    legend[character] = meaning;
  }
  return { legend };
}

/** The legend of just the characters that the rows hold. One that `given` does not name is a wanderer. */
export function completeLegend(rows: readonly string[], given: Legend): Legend {
  return Object.fromEntries(extraCharacters(rows).map((character) => [character, given[character] ?? 'wanderer']));
}

/** The rows in a level's own letters. Only the first hero stays. */
export function applyLegend(rows: readonly string[], legend: Legend): string[] {
  let heroes = 0;
  return rows.map((row) =>
    row
      .replace(EXTRA, (character) => LETTERS[legend[character] ?? 'wanderer'])
      .replace(/P/g, () => (heroes++ === 0 ? 'P' : '0')),
  );
}

/** A level as a file that reads back as the same level. */
export function levelAsFile(text: string): string {
  const pairs = Object.entries(completeLegend([text], STANDARD_LEGEND)).map(
    ([letter, meaning]) => `${letter}=${meaning}`,
  );
  return isBonusLevel(text) ? `${`legend: ${pairs.join(', ')}`.trim()}\n${text}\n` : `${text}\n`;
}
