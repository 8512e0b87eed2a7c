import type { Run } from '../../core/run';

export function logLine({ player, outcome }: Run): string {
  return `User ${player} scored ${outcome.score} in Blockout`;
}
