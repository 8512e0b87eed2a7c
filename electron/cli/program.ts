import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { resolve } from 'node:path';
import { foldName, nameProblem } from '../../games/core/player-name';
import { gameIds } from '../../games/core/registry';
import { t } from '../../games/text/translate';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { version } from '../../package.json';
import { printError } from '../system/terminal';
import type { WindowOptions } from '../system/window-options';
import type { Commands } from '../system/arguments';

const USAGE_ERROR = 2;

const SHELL_COMMANDS: Commands = {
  demo: async () => (await import('./demo')).addDemoCommand,
  verify: async () => (await import('./verify')).addVerifyCommand,
};

type CommandOwners = readonly { readonly commands?: Commands }[];

export function allCommands(backends: CommandOwners): Commands {
  return Object.fromEntries([...backends.map(({ commands = {} }) => commands), SHELL_COMMANDS].flatMap(Object.entries));
}

/** Loads only the commands that a call could reach, so that the window waits for none of them. */
async function addCommands(program: Command, commands: Commands, args: readonly string[]): Promise<void> {
  const asksForHelp = args.some((argument) => /^(-h|--help$)/.test(argument));
  for (const [name, load] of Object.entries(commands)) {
    if (asksForHelp || args.includes(name)) (await load())(program);
  }
}

function parsePlayer(name: string): string {
  const problem = nameProblem(name);
  if (problem) throw new InvalidArgumentError(describeProblem(problem));
  return name;
}

/** Commander quotes the arguments that it refuses. Only its suggestion belongs on a second line. */
function outputError(message: string): void {
  for (const line of message.trimEnd().split(/\n(?=\(Did you mean)/)) printError(line);
}

/** Runs a command and sets the exit code, or returns the options of a call that asks for the window. */
export async function runCommandLine(
  args: readonly string[],
  backends: CommandOwners,
): Promise<WindowOptions | undefined> {
  let windowOptions: WindowOptions | undefined;
  const program = new Command('trio-arcade')
    .exitOverride()
    .showHelpAfterError(t('cli.seeHelp'))
    .configureOutput({ outputError });
  await addCommands(program, allCommands(backends), args);
  program
    .description(t('cli.description'))
    .version(version)
    .argument('[file...]', t('cli.file'))
    .addOption(new Option('--game <game>', t('cli.game')).choices(gameIds()))
    .option('--player <name>', t('cli.player'), parsePlayer)
    .option('--versus <name>', t('cli.versus'), parsePlayer)
    .option('--data-dir <dir>', t('cli.dataDir'), (folder) => resolve(folder))
    .addOption(new Option('--renderer <kind>', t('cli.renderer')).choices(['auto', 'webgl', 'canvas']).default('auto'))
    // Chromium's own switches pass through.
    .allowUnknownOption()
    .action((operands: string[], options: Omit<WindowOptions, 'files'>) => {
      const { player, versus } = options;
      if (player && versus && foldName(player) === foldName(versus))
        program.error(t('cli.versusSelf', { name: player }));
      const files = operands.filter((operand) => !operand.startsWith('-')).map((file) => resolve(file));
      windowOptions = { ...options, files };
    });

  // Commander would not see a command that follows a switch of Chromium's, such as --no-sandbox.
  const first = args.findIndex((argument) => argument !== '--no-sandbox');
  try {
    await program.parseAsync(args.slice(Math.max(first, 0)), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  }
  return windowOptions;
}

export function refuseWindowCall(args: readonly string[]): void {
  printError(t('cli.notACommand', { call: args.join(' ') }));
  process.exitCode = USAGE_ERROR;
}
