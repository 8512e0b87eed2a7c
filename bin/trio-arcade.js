#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { COMMANDS, openWindow, requireDisplay } from '../scripts/lib/electron.js';
import { runScript, SetupError } from '../scripts/lib/process.js';

await runScript(async () => {
  const commandLine = new URL('../dist/cli.js', import.meta.url);
  if (!existsSync(commandLine)) {
    throw new SetupError('this copy was installed unbuilt. Install the tarball that "npm run package -- npm" makes.');
  }
  const args = process.argv.slice(2);
  const asksForText = args.some((argument) => ['--help', '-h', '--version', '-V'].includes(argument));
  if (asksForText || COMMANDS.includes(args[0] ?? '')) {
    await import(commandLine.href);
    return undefined;
  }
  requireDisplay('trio-arcade');
  return openWindow(args);
});
