import { type Command, InvalidArgumentError } from 'commander';
import { availableParallelism, constants } from 'node:os';
import pLimit from 'p-limit';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { BOTS, isBotName } from '../../../../games/maze/escape/bots/bots';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { DEFAULT_LIMITS, limitsFor, MOVES_PER_CELL } from '../../../../games/maze/lab/limits';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { parOf } from '../../../../games/maze/lab/par';
import { changeOf, failureOf, type MazeResult, resultOf, summarise } from '../../../../games/maze/lab/results';
import {
  DEFAULT_ROBOT,
  parseRobotFigure,
  type Robot,
  ROBOT_FIGURES,
  ROBOT_RANGE,
} from '../../../../games/maze/lab/robot';
import { bestRunCost, Scorecard } from '../../../../games/maze/lab/score';
import { t } from '../../../../games/text/translate';
import { wholeNumber } from '../../../system/arguments';
import { commandProblem, print, printError } from '../../../system/terminal';
import { BotRun } from '../lab/bot-run';
import { endAllTrees } from '../lab/programs/process-tree';
import { contestFilesAt, readContestFile } from '../shared/contest-files';
import { type Baseline, readBaseline } from './baseline';

const MOST_SECONDS = 86_400;
const MOST_COUNT = 1e9;
const MOST_JOBS = 256;
const MOST_LOG_CHARACTERS = 64_000;
/** So that the random mouse gives one result for one file. */
const BUILT_IN_KEY = 'mouse';

interface MouseOptions extends Robot {
  readonly bot: readonly string[];
  readonly runs: number;
  readonly moves?: number;
  readonly silence: number;
  readonly seconds: number;
  readonly jobs?: number;
  readonly quiet?: boolean;
  readonly check?: boolean;
  readonly baseline?: Baseline;
  readonly json?: boolean;
}

type Result = MazeResult & { readonly file: string; readonly bot: string };

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(t('maze.lab.cli.badSeconds', { most: MOST_SECONDS }));
}

function parseFigure(text: string): number {
  const figure = parseRobotFigure(text);
  if (figure === null) throw new InvalidArgumentError(t('maze.lab.cli.badFigure', ROBOT_RANGE));
  return figure;
}

/** Passes the beginning of a bot's log on to standard error, with a prefix on each line. */
function boundedLog(prefix: string): (line: string) => void {
  let room = MOST_LOG_CHARACTERS;
  return (line) => {
    if (room < 0) return;
    room -= line.length + 1;
    printError(`${prefix}${room < 0 ? t('maze.lab.cli.logCut') : line.replaceAll('\t', '    ')}`);
  };
}

function unplayed(file: string, bot: string, cause: unknown): Result {
  const end = { ended: 'failed', error: describeProblem(commandProblem(cause)) } as const;
  const times = { par: null, seconds: null, parSeconds: null };
  return { file, bot, reached: false, crashes: 0, ...end, ...times, ...new Scorecard().stats() };
}

async function play(file: string, bot: string, options: MouseOptions): Promise<Result> {
  let mouse: Mouse;
  try {
    mouse = new Mouse(arenaOf(await readContestFile(file)), options);
  } catch (error) {
    return unplayed(file, bot, error);
  }
  const spec = isBotName(bot) ? { builtIn: bot, key: BUILT_IN_KEY } : { command: bot, folder: process.cwd() };
  const log = options.quiet ? undefined : boundedLog(`${file}: ${bot}: `);
  const end = await new BotRun(mouse, spec, { limits: limitsFor(mouse.arena, options), log }).finished;
  return { file, bot, ...resultOf(mouse, end, parOf(mouse.arena, options)) };
}

function describe(result: Result): string {
  const { reached, score, crashes, ended, error, status, par, seconds, parSeconds } = result;
  if (error !== undefined) return error;
  const figures = {
    score,
    cost: bestRunCost(result) ?? 0,
    par: par ?? 0,
    seconds: seconds ?? 0,
    parSeconds: parSeconds ?? 0,
  };
  const outcome = t(`maze.lab.cli.${reached ? 'reached' : par === null ? 'outOfReach' : 'notReached'}`, figures);
  return `${outcome}; ${t('maze.lab.cli.ending', { crashes, ended: status ? `${ended} (${status})` : ended })}`;
}

function summaryOf(results: readonly Result[]): string {
  const { score, overPar, ...counts } = summarise(results);
  const means =
    score === null ? '' : t('maze.lab.cli.means', { score: score.toFixed(1), times: (overPar ?? 1).toFixed(2) });
  return t('maze.lab.cli.summary', counts) + means;
}

/** What `--check` and `--baseline` object to. */
function objections(results: readonly Result[], { check, baseline }: MouseOptions): string[] {
  if (baseline && !results.some(({ file, bot }) => baseline.find(file, bot))) return [t('maze.lab.cli.otherBaseline')];
  return results.flatMap((result) => {
    const { file, bot, score } = result;
    const [failure, before] = [check && failureOf(result), baseline?.find(file, bot)];
    const reasons = [
      failure && t(`maze.lab.cli.failures.${failure}`),
      before && changeOf(result, before) > 0 && t('maze.lab.cli.worse', { score, before: before.score }),
    ];
    return reasons.flatMap((reason) => (reason ? `${file}: ${bot}: ${reason}` : []));
  });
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

async function runMice(paths: readonly string[], options: MouseOptions): Promise<void> {
  const { bot: bots, jobs = availableParallelism(), json } = options;
  endBotsOnSignals();
  const limit = pLimit(jobs);
  const pending: Promise<Result>[] = [];
  for (const path of paths) {
    try {
      for (const file of await contestFilesAt(path))
        pending.push(...bots.map((bot) => limit(play, file, bot, options)));
    } catch (error) {
      pending.push(...bots.map((bot) => Promise.resolve(unplayed(path, bot, error))));
    }
  }
  const results: Result[] = [];
  for (const next of pending) {
    const result = await next;
    results.push(result);
    print(json ? JSON.stringify(result) : `${result.file}: ${result.bot}: ${describe(result)}`);
  }
  // Under --json, standard output holds nothing but the objects.
  const say = json ? printError : print;
  for (const bot of new Set(bots)) say(`${bot}: ${summaryOf(results.filter((result) => result.bot === bot))}`);
  const objected = objections(results, options);
  objected.forEach((line) => printError(line));
  if (objected.length > 0 || results.some(({ ended }) => ended === 'failed')) process.exitCode = 1;
}

export function addMouseCommand(program: Command): void {
  const collect = (bot: string, earlier: string[] = []): string[] => [...earlier, bot];
  const count = wholeNumber(0, MOST_COUNT);
  const command = program
    .command('mouse')
    .description(t('maze.lab.cli.description'))
    .argument('<file-or-folder...>', t('maze.lab.cli.files'))
    .requiredOption('--bot <command>', t('maze.lab.cli.bot', { bots: BOTS.join(', ') }), collect)
    .option('--runs <n>', t('maze.lab.cli.runs'), count, DEFAULT_LIMITS.runs)
    .option('--moves <n>', t('maze.lab.cli.moves', { each: MOVES_PER_CELL }), count)
    .option('--silence <s>', t('maze.lab.cli.silence'), parseSeconds, DEFAULT_LIMITS.silence)
    .option('--seconds <s>', t('maze.lab.cli.seconds'), parseSeconds, DEFAULT_LIMITS.seconds)
    .option('--jobs <n>', t('maze.lab.cli.jobs'), wholeNumber(1, MOST_JOBS))
    .option('--quiet', t('maze.lab.cli.quiet'))
    .option('--check', t('maze.lab.cli.check'))
    .option('--baseline <file>', t('maze.lab.cli.baseline'), readBaseline)
    .option('--json', t('maze.lab.cli.json'))
    .action(runMice);
  for (const figure of ROBOT_FIGURES) {
    const flag = figure.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.option(`--${flag} <x>`, t(`maze.lab.cli.robot.${figure}`), parseFigure, DEFAULT_ROBOT[figure]);
  }
}
