import { app } from 'electron';
import { GAMES } from '../games';
import { registerGames } from '../games/core/registry';
import { startApp } from './app/start';
import { registerRecords } from './archive/game-records';
import { runCommandLine } from './cli/program';
import { BACKENDS } from './games';

/** Drops the executable and, when Electron was pointed at a folder, that folder. */
function userArguments(argv: readonly string[], startedWithFolder: boolean): string[] {
  const args = argv.slice(1);
  const folder = startedWithFolder ? args.findIndex((argument) => !argument.startsWith('-')) : -1;
  return args.filter((_, index) => index !== folder);
}

registerGames(GAMES);
registerRecords(BACKENDS);

// Awaited at the top level, so that a command ends before Electron looks for a display.
const options = await runCommandLine(userArguments(process.argv, process.defaultApp), BACKENDS);
if (options) {
  startApp(options, BACKENDS);
} else {
  await new Promise((resolve) => process.stdout.write('', resolve));
  app.exit(Number(process.exitCode ?? 0));
}
