import { app } from 'electron';
import { userArguments } from './app/arguments';
import { startApp } from './app/start';
import { runCommandLine } from './cli/program';

// Awaited at the top level, so that a command ends before Electron looks for a display.
const options = await runCommandLine(userArguments(process.argv, process.defaultApp));
if (options) {
  startApp(options);
} else {
  await new Promise((resolve) => process.stdout.write('', resolve));
  app.exit(Number(process.exitCode ?? 0));
}
