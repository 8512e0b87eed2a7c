import { type Command, InvalidArgumentError } from 'commander';
import { type BotName, BOTS, isBotName } from '../../../../games/maze/escape/bots/bots';
import { playRounds, tally, type TournamentResult } from '../../../../games/maze/races/tournament';
import { t } from '../../../../games/text/translate';
import { wholeNumber } from '../../../system/arguments';
import { printLines } from '../../../system/terminal';
import { setupFrom, withMazeOptions, type MazeOptions } from './maze';

const MOST_ROUNDS = 1_000_000;
const BOT_LIST = BOTS.join(', ');

type RaceOptions = MazeOptions & { readonly bots: BotName[]; readonly rounds: number; readonly json?: boolean };

function parseBots(text: string): BotName[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.length === 2 && names.every(isBotName)) return names;
  throw new InvalidArgumentError(t('maze.cli.badBots', { bots: BOT_LIST }));
}

function formatJson({ rounds, draws, bots }: TournamentResult): string {
  return JSON.stringify({ rounds, draws, bots: bots.map(({ name, wins, meanSteps }) => ({ name, wins, meanSteps })) });
}

function formatTable({ rounds, draws, bots }: TournamentResult): string[] {
  const rows = [
    (['bot', 'wins', 'meanSteps', 'gaveUp'] as const).map((column) => t(`maze.tournament.${column}`)),
    ...bots.map(({ name, wins, meanSteps, gaveUp }) => [
      name,
      String(wins),
      meanSteps?.toFixed(1) ?? '-',
      String(gaveUp),
    ]),
  ];
  const align = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]!.length));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return [...rows.map((row) => row.map(align).join('  ')), t('maze.cli.summary', { rounds, draws })];
}

export function addRaceCommand(program: Command): void {
  withMazeOptions(program.command('race').description(t('maze.cli.race')))
    .requiredOption('--bots <a,b>', t('maze.cli.bots', { bots: BOT_LIST }), parseBots)
    .option('--rounds <count>', t('maze.cli.rounds'), wholeNumber(1, MOST_ROUNDS), 1)
    .option('--json', t('cli.json'))
    .action((options: RaceOptions, command: Command) => {
      const result = tally(options.bots, playRounds({ ...options, setup: setupFrom(options, command) }));
      printLines(options.json ? [formatJson(result)] : formatTable(result));
    });
}
