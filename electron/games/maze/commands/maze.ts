import { type Command, Option } from 'commander';
import { generateMaze } from '../../../../games/maze/rules/v1/maze';
import {
  ALGORITHMS,
  type Blueprint,
  DEFAULT_ALGORITHM,
  MAX_SIDE,
  MIN_SIDE,
} from '../../../../games/maze/rules/v1/settings';
import { mazeText } from '../../../../games/maze/tools/text';
import { t } from '../../../../games/text/translate';
import { keyOrNew, parseKey, wholeNumber } from '../../../cli/arguments';

/** ANSI colours: cyan walls, a green exit, a yellow path, and magenta where the search turned back. */
const COLOURS: Readonly<Record<string, string>> = { '@': '36', '!': '1;32', '#': '1;33', v: '35' };

export type MazeOptions = Blueprint & { readonly key?: string };

/** Adds the options that fix a maze. */
export function withMazeOptions(command: Command): Command {
  const range = { least: MIN_SIDE, most: MAX_SIDE };
  return command
    .requiredOption('--width <tiles>', t('maze.cli.width', range), wholeNumber(MIN_SIDE, MAX_SIDE))
    .requiredOption('--height <tiles>', t('maze.cli.height', range), wholeNumber(MIN_SIDE, MAX_SIDE))
    .option('--key <key>', t('cli.key'), parseKey)
    .addOption(
      new Option('--algorithm <name>', t('maze.cli.algorithm')).choices(ALGORITHMS).default(DEFAULT_ALGORITHM),
    );
}

export function colourMaze(text: string): string {
  return text.replace(/([@!#v])\1*/g, (stretch, mark: string) => `\x1b[${COLOURS[mark]}m${stretch}\x1b[0m`);
}

export function addMazeCommand(program: Command): void {
  withMazeOptions(program.command('maze').description(t('maze.cli.maze')))
    .option('--solve', t('maze.cli.solve'))
    .option('--visited', t('maze.cli.visited'))
    .action((options: MazeOptions & { solve?: boolean; visited?: boolean }) => {
      const maze = generateMaze(options, keyOrNew(options.key));
      const text = mazeText(maze, options.visited ? 'visited' : options.solve ? 'path' : 'walls');
      const { stdout } = process;
      stdout.write(stdout.isTTY && stdout.hasColors() ? colourMaze(text) : text);
    });
}
