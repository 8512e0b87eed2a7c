import type { LetterClues } from '../../../../games/so_long/ber/guess-legend';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { openLetters } from '../../../../games/so_long/ber/letters';
import type { StoredMap } from '../queries/maps';
import type { SoLongQueries } from '../queries/queries';
import type { Project } from '../shared/channels';
import { isUnwinnable, listFolders } from './library';

/** A map of about this size and shape fills a picture, and its sprites can still be made out. */
const FINEST = { tiles: 200, shape: 1.6 };
const TEST_NAME = /invalid|error|bad|wrong|fail|test|broken/i;

/** Here and below, `id` is a folder's or a loose map's. */
export function legendOf({ folders, maps }: SoLongQueries, id: string): Legend {
  return (folders.find(id) ?? maps.require(id)).legend;
}

export function mapsOf({ folders, maps }: SoLongQueries, id: string): StoredMap[] {
  return folders.find(id) ? maps.inFolder(id) : [maps.require(id)];
}

const lettersOf = ({ letters }: StoredMap): string[] => (letters ? openLetters(letters) : []);

/** How well a map shows its project. */
function appeal(queries: SoLongQueries, map: StoredMap, clues: LetterClues): number {
  const faults =
    4 * Number(map.error !== null) + 3 * Number(isUnwinnable(queries, map)) + 2 * Number(TEST_NAME.test(map.name));
  // A letter that the source does not know is there to be refused.
  const isGamesOwn = lettersOf(map).every((letter) => clues[letter]?.isSure ?? Object.keys(clues).length === 0);
  const liveliness = lettersOf(map).length === 0 ? 0 : isGamesOwn ? 1.5 : -2;
  const width = map.text.indexOf('\n');
  const misfit = (value: number, finest: number): number => Math.abs(Math.log(value / finest));
  return (
    liveliness - faults - misfit(map.text.length, FINEST.tiles) - misfit(width ** 2 / map.text.length, FINEST.shape)
  );
}

export function describeProject(queries: SoLongQueries, id: string): Project {
  const folder = queries.folders.find(id);
  const maps = mapsOf(queries, id);
  const legend = legendOf(queries, id);
  const holders = new Map<string, number>();
  for (const letter of maps.flatMap(lettersOf)) holders.set(letter, (holders.get(letter) ?? 0) + 1);
  const { guessed = [], clues = {} } = folder?.scan ?? {};
  return {
    name: folder ? listFolders(queries).find((listed) => listed.id === id)!.name : maps[0]!.name,
    hasVerdicts: Boolean(folder?.path),
    maps: maps
      .map((map) => ({ map, worth: appeal(queries, map, clues) }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ map }) => ({ id: map.id, name: map.name, letters: lettersOf(map) })),
    letters: [...holders]
      .sort(([, one], [, other]) => other - one)
      .map(([letter]) => ({
        letter,
        meaning: legend[letter] ?? 'wanderer',
        isDoubtful: guessed.includes(letter) && !clues[letter]?.isSure,
      })),
  };
}
