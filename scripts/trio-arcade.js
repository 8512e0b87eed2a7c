#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { asksForText, loadCommands, openWindow, requireDisplay } from './lib/electron.js';
import { runScript, SetupError } from './lib/process.js';

await runScript(async () => {
  if (!existsSync(new URL('../dist/commands.js', import.meta.url))) {
    throw new SetupError('this copy was installed unbuilt. Install the tarball that "npm run package -- npm" makes.');
  }
  const { COMMANDS, runCommand } = await loadCommands();
  const args = process.argv.slice(2);
  if (asksForText(args) || COMMANDS.includes(args[0] ?? '')) {
    await runCommand(args);
    return undefined;
  }
  await requireDisplay('trio-arcade');
  return openWindow(args);
});
