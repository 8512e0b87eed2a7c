import { Argument, type Command, InvalidArgumentError } from 'commander';
import { randomUUID } from 'node:crypto';
import type { Demo, DemoOptions } from '../../games/core/mode';
import { type GameId, MAX_TICKS, TICKS_PER_SECOND } from '../../games/core/game';
import { Playthrough } from '../../games/core/playthrough';
import { Problem } from '../../games/core/problem';
import { definitionOf, gameIds, isRound, rulesFor } from '../../games/core/registry';
import type { Run } from '../../games/core/run';
import { formatScore, formatTime } from '../../games/core/formatting/score-text';
import { t } from '../../games/text/translate';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { encodeReplay } from '../formats/replay';
import { commandProblem, print, printError } from '../system/terminal';
import { writeAtomically } from '../system/write-atomically';
import { keyOrNew, parseKey, wholeNumber } from '../system/arguments';
import { type Strength, STRENGTHS } from '../../games/core/match';
import { roundResult } from '../../games/core/arena/round';

const MAX_SECONDS = MAX_TICKS / TICKS_PER_SECOND;

const MODE_FLAGS = ['bots', 'rank', 'prefer'] as const;

interface DemoFlags extends DemoOptions {
  readonly mode?: string;
  readonly key?: string;
  readonly seconds?: number;
  readonly out: string;
  readonly json?: boolean;
}

function parseList(text: string): string[] {
  return text.split(',').map((word) => word.trim());
}

function parseStrengths(text: string): Strength[] {
  return parseList(text).map((word) => {
    const strength = STRENGTHS.find((known) => known === word);
    if (!strength) throw new InvalidArgumentError(t('cli.demo.noSuchStrength', { strengths: STRENGTHS.join(', ') }));
    return strength;
  });
}

function playDemo(demo: Demo, seconds = MAX_SECONDS): { run: Run; jsonFields: object | undefined } {
  const { setup, title, bot } = demo;
  const playthrough = new Playthrough(rulesFor(setup), setup, bot);
  playthrough.skipTo(seconds * TICKS_PER_SECOND);
  const recording = { id: randomUUID(), setup, inputs: playthrough.log.toBytes() };
  const outcome = playthrough.outcome();
  return {
    run: { ...recording, origin: 'imported', player: 'Bot', playedAt: Date.now(), title, outcome },
    jsonFields: demo.jsonFields?.(playthrough.state, outcome.stats),
  };
}

export function recordDemo(demo: Demo, seconds?: number): Run {
  return playDemo(demo, seconds).run;
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description(t('cli.demo.description'))
    .addArgument(new Argument('<game>').choices(gameIds()))
    .option('--mode <mode>', t('cli.demo.mode'))
    .option('--key <key>', t('cli.key'), parseKey)
    .option('--seconds <seconds>', t('cli.demo.seconds'), wholeNumber(1, MAX_SECONDS))
    .option('--bots <strengths>', t('cli.demo.bots'), parseStrengths)
    .option('--rank <rank>', t('cli.demo.rank'), wholeNumber(1, 99))
    .option('--prefer <ids>', t('cli.demo.prefer'), parseList)
    .requiredOption('--out <file>', t('cli.demo.out'))
    .option('--json', t('cli.json'))
    .action(async (game: GameId, { mode, key, seconds, out, json, ...options }: DemoFlags, command: Command) => {
      const { modes } = definitionOf(game);
      const chosen = mode === undefined ? modes[0] : modes.find(({ id }) => id === mode);
      if (!chosen)
        command.error(t('cli.demo.noSuchMode', { game, mode: mode!, modes: modes.map(({ id }) => id).join(', ') }));
      const surplus = MODE_FLAGS.find((flag) => flag in options && !chosen.demoOptions?.includes(flag));
      if (surplus) command.error(t('cli.demo.noSuchFlag', { mode: chosen.id, flag: surplus }));
      const demo = await chosen.demo(keyOrNew(key), options).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
        return command.error(`error: ${describeProblem(error)}`);
      });
      const { run, jsonFields } = playDemo(demo, seconds);
      try {
        await writeAtomically(out, encodeReplay(run));
      } catch (error) {
        printError(describeProblem(commandProblem(error)));
        process.exitCode = 1;
        return;
      }
      const { score, ticks } = run.outcome;
      const line = json
        ? JSON.stringify({
            game,
            score,
            ticks,
            ...(isRound(run.setup) && roundResult(run.outcome)),
            ...jsonFields,
          })
        : t('cli.demo.done', { file: out, score: formatScore(run.setup, score), time: formatTime(ticks) });
      print(line);
    });
}
