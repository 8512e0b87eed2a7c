import { type Command, Option } from 'commander';
import type { Setup } from '../../../../games/core/game';
import { DEFAULT_ALGORITHM, MAX_SIDE, MIN_SIDE } from '../../../../games/maze/shared/settings';
import type { MazeLevel } from '../../../../games/maze/escape/rules/state';
import { levelFromPlan } from '../../../../games/maze/escape/rules/level';
import { type Design, KINDS, MICROMOUSE } from '../../../../games/maze/escape/rules/design';
import { designSetup, levelOf } from '../../../../games/maze/escape/rules/setups';
import { mazeText } from '../../../../games/maze/files/maze-text';
import { t } from '../../../../games/text/translate';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { keyOrNew, parseKey, wholeNumber } from '../../../system/arguments';
import { commandProblem, printError, printLines } from '../../../system/terminal';
import { readContestFile } from '../shared/contest-files';

/** ANSI colours: cyan walls, a green exit, a yellow path, and magenta where the search turned back. */
const COLOURS: Readonly<Record<string, string>> = { '@': '36', '!': '1;32', '#': '1;33', v: '35' };

export type MazeOptions = Partial<Design> & Pick<Design, 'algorithm'> & { readonly key?: string };
type PrintOptions = MazeOptions & { readonly from?: string; readonly solve?: boolean; readonly visited?: boolean };

/** Adds the options that define a maze. */
export function withMazeOptions(command: Command): Command {
  const range = { least: MIN_SIDE, most: MAX_SIDE };
  return command
    .option('--width <tiles>', t('maze.cli.width', range), wholeNumber(MIN_SIDE, MAX_SIDE))
    .option('--height <tiles>', t('maze.cli.height', range), wholeNumber(MIN_SIDE, MAX_SIDE))
    .option('--key <key>', t('cli.key'), parseKey)
    .addOption(new Option('--algorithm <name>', t('maze.cli.algorithm')).choices(KINDS).default(DEFAULT_ALGORITHM))
    .option('--loops <percent>', t('maze.cli.loops'), wholeNumber(0, 100));
}

/** Ends the command with a usage error if its options do not define a maze. */
export function setupFrom(options: MazeOptions, command: Command): Setup {
  const isMicromouse = options.algorithm === 'micromouse';
  const { width, height, algorithm, loops = 0, key } = { ...(isMicromouse && MICROMOUSE), ...options };
  if (width === undefined || height === undefined) {
    command.error(t('maze.cli.needsSize', { option: width === undefined ? '--width' : '--height' }));
  }
  if (isMicromouse && (width !== MICROMOUSE.width || height !== MICROMOUSE.height || loops !== 0)) {
    command.error(t('maze.cli.fixedSize'));
  }
  return designSetup({ width, height, algorithm, loops, fog: false }, keyOrNew(key), true);
}

export function colourMaze(text: string): string {
  return text.replace(/([@!#v])\1*/g, (stretch, mark: string) => `\x1b[${COLOURS[mark]}m${stretch}\x1b[0m`);
}

function print(level: MazeLevel, { solve, visited }: PrintOptions): void {
  const text = mazeText(level, visited ? 'visited' : solve ? 'path' : 'walls');
  const { stdout } = process;
  printLines(text.split('\n').slice(0, -1), stdout.isTTY && stdout.hasColors() ? colourMaze : undefined);
}

async function printFile(file: string, options: PrintOptions): Promise<void> {
  try {
    const level = levelFromPlan(await readContestFile(file), false);
    print(level, options);
    if (level.path.length === 0) printError(`${file}: ${t('maze.library.outOfReach')}`);
  } catch (error) {
    printError(`${file}: ${describeProblem(commandProblem(error))}`);
    process.exitCode = 1;
  }
}

export function addMazeCommand(program: Command): void {
  withMazeOptions(program.command('maze').description(t('maze.cli.maze')))
    .addOption(
      new Option('--from <file>', t('maze.cli.from')).conflicts(['width', 'height', 'key', 'algorithm', 'loops']),
    )
    .option('--solve', t('maze.cli.solve'))
    .option('--visited', t('maze.cli.visited'))
    .action((options: PrintOptions, command: Command) =>
      options.from === undefined
        ? print(levelOf(setupFrom(options, command)), options)
        : printFile(options.from, options),
    );
}
