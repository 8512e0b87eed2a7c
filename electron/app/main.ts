import { app } from 'electron';
import { registerGamesAndTexts } from '../../games';
import { isTooLongToForward, relayedOptions, relaunchWithPipedOptions } from './long-command-line';
import { startApp } from './start';
import { divertOutput, watchOutput } from '../cli/output';
import { runCommandLine } from '../cli/program';
import { BACKENDS } from '../games';

/** Drops the executable and, when Electron was pointed at a folder, that folder. */
function userArguments(argv: readonly string[], startedWithFolder: boolean): string[] {
  const args = argv.slice(1);
  const folder = startedWithFolder ? args.findIndex((argument) => !argument.startsWith('-')) : -1;
  return args.filter((_, index) => index !== folder);
}

registerGamesAndTexts();

const args = userArguments(process.argv, process.defaultApp);
divertOutput(process);
const stopWatchingOutput = watchOutput((status) => app.exit(status));
// Awaited at the top level, so that a command ends before Electron looks for a display.
const options = relayedOptions(args) ?? (await runCommandLine(args, BACKENDS));
if (!options) {
  // A write that failed is reported a moment after its callback, and that ends the process.
  await new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
  app.exit(Number(process.exitCode ?? 0));
} else if (isTooLongToForward(process.argv)) {
  app.exit(await relaunchWithPipedOptions(args, options));
} else {
  // A closed standard output must not end the window, which only prints move counts there.
  stopWatchingOutput();
  startApp(options, BACKENDS);
}
