import { type Round, winnerOf } from '../../../games/maze/races/tournament';
import { csvText, yesOrNo } from '../../formats/csv';

const COLUMNS = ['round', 'key', 'shortest', 'bot', 'steps', 'arrived', 'won'];

/** One row for each bot in each round. */
export function roundsCsv(names: readonly string[], rounds: readonly Round[]): string {
  const rows = rounds.flatMap(({ key, shortest, results }, index) => {
    const winner = winnerOf(results);
    return results.map(({ steps, arrived }, place) => [
      index + 1,
      key,
      shortest,
      names[place] ?? '',
      steps,
      yesOrNo(arrived),
      yesOrNo(place === winner),
    ]);
  });
  return csvText([COLUMNS, ...rows]);
}
