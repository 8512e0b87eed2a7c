import { type Command, InvalidArgumentError } from 'commander';
import { constants } from 'node:os';
import { BOTS, isBotName } from '../../../../games/maze/escape/bots/bots';
import { type Arena, arenaOf } from '../../../../games/maze/lab/arena';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { Scorecard, type Stats } from '../../../../games/maze/lab/score';
import { t } from '../../../../games/text/translate';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { commandProblem, print, printLog } from '../../../system/terminal';
import { plainText } from '../lab/log-tail';
import { endAllTrees } from '../lab/process-tree';
import { DEFAULT_SECONDS, BotRun, type BotRunEnd } from '../lab/bot-run';
import { readContestFile } from '../shared/contest-files';

const MOST_SECONDS = 86_400;
const MOST_LOG_CHARACTERS = 64_000;
/** So that the random mouse gives one result for one file. */
const BUILT_IN_KEY = 'mouse';

interface MouseOptions {
  readonly bot: readonly string[];
  readonly seconds: number;
  readonly json?: boolean;
}

type Result = BotRunEnd & Stats & { readonly reached: boolean; readonly crashes: number };

function parseSeconds(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InvalidArgumentError(t('maze.lab.cli.badSeconds', { most: MOST_SECONDS }));
}

/** Passes the beginning of a bot's log on to standard error. */
function boundedLog(): (text: string) => void {
  let room = MOST_LOG_CHARACTERS;
  return (text) => {
    if (room < 0) return;
    printLog(plainText(text.slice(0, room)));
    room -= text.length;
    if (room < 0) printLog(`\n${t('maze.lab.cli.logCut')}\n`);
  };
}

async function tryBot(bot: string, arena: Arena, seconds: number): Promise<Result> {
  const mouse = new Mouse(arena);
  const spec = isBotName(bot) ? { builtIn: bot, key: BUILT_IN_KEY } : { command: bot, folder: process.cwd() };
  const end = await new BotRun(mouse, spec, { seconds, log: boundedLog() }).finished;
  return { reached: mouse.card.reached, crashes: mouse.crashes, ...end, ...mouse.card.stats() };
}

function unplayed(error: string): Result {
  return { reached: false, crashes: 0, ended: 'failed', error, ...new Scorecard().stats() };
}

function describe(result: Result): string {
  const { reached, score, crashes, ended, error, status } = result;
  if (error !== undefined) return error;
  const best = { score, distance: result['best-run-distance'], turns: result['best-run-turns'] };
  const outcome = t(reached ? 'maze.lab.cli.reached' : 'maze.lab.cli.notReached', best);
  return `${outcome}; ${t('maze.lab.cli.ending', { crashes, ended: status ? `${ended} (${status})` : ended })}`;
}

/** A bot has a process group of its own, which the terminal's Ctrl+C does not reach. */
function endBotsOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => {
      endAllTrees();
      process.exit(128 + constants.signals[signal]);
    });
  }
}

async function runMice(files: readonly string[], { bot: bots, seconds, json }: MouseOptions): Promise<void> {
  endBotsOnSignals();
  for (const file of files) {
    let arena: Arena | string;
    try {
      arena = arenaOf(await readContestFile(file));
    } catch (error) {
      arena = describeProblem(commandProblem(error));
    }
    for (const bot of bots) {
      const result = typeof arena === 'string' ? unplayed(arena) : await tryBot(bot, arena, seconds);
      const line = json ? JSON.stringify({ file, bot, ...result }) : `${file}: ${bot}: ${describe(result)}`;
      print(line);
      if (result.ended === 'failed') process.exitCode = 1;
    }
  }
}

export function addMouseCommand(program: Command): void {
  const collect = (bot: string, earlier: string[] = []): string[] => [...earlier, bot];
  program
    .command('mouse')
    .description(t('maze.lab.cli.description'))
    .argument('<file...>', t('maze.lab.cli.files'))
    .requiredOption('--bot <command>', t('maze.lab.cli.bot', { bots: BOTS.join(', ') }), collect)
    .option('--seconds <s>', t('maze.lab.cli.seconds'), parseSeconds, DEFAULT_SECONDS)
    .option('--json', t('maze.lab.cli.json'))
    .action(runMice);
}
