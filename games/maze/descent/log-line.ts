import type { Run } from '../../core/run';

export function descentLogLine({ player, outcome }: Run): string {
  return `User ${player} scored ${outcome.score} in Descent, on floor ${outcome.stats.depth}`;
}
