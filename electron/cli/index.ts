import { registerGamesAndTexts } from '../../games';
import { BACKENDS } from '../games';
import { watchOutput } from './output';
import { allCommands, refuseWindowCall, runCommandLine } from './program';

registerGamesAndTexts();

/** The commands that open no window, and so need no Electron. */
export const COMMANDS = Object.keys(allCommands(BACKENDS));

export async function runCommand(args: readonly string[]): Promise<void> {
  watchOutput((status) => process.exit(status));
  if (await runCommandLine(args.length > 0 ? args : ['--help'], BACKENDS)) refuseWindowCall(args);
}
