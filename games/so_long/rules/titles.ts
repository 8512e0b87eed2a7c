import { CAMPAIGN } from './campaign';
import { DIFFICULTIES, type Difficulty } from './difficulty';

// A run's title is its map's file name. The arcade's own maps have a folder before theirs, which no import can have.

export function campaignMapOf(title: string): (typeof CAMPAIGN)[number] | undefined {
  return CAMPAIGN.find(({ id }) => title === `campaign/${id}.ber`);
}

export function randomMapTitle(difficulty: Difficulty, key: string): string {
  return `random/${difficulty}/${key}`;
}

export function randomMapOf(title: string): { difficulty: Difficulty; key: string } | undefined {
  const difficulty = DIFFICULTIES.find((candidate) => title.startsWith(randomMapTitle(candidate, '')));
  return difficulty && { difficulty, key: title.slice(randomMapTitle(difficulty, '').length) };
}
