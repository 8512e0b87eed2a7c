import { GAMES } from '../../games';
import { registerGames } from '../../games/core/registry';
import { BACKENDS } from '../games';
import { allCommands, refuseWindowCall, runCommandLine } from './program';

registerGames(GAMES);

/** The commands that open no window, and so need no Electron. */
export const COMMANDS = Object.keys(allCommands(BACKENDS));

export async function runCommand(args: readonly string[]): Promise<void> {
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  if (await runCommandLine(args.length > 0 ? args : ['--help'], BACKENDS)) refuseWindowCall(args);
}
