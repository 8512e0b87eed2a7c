import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { npm, root, runScript, SetupError } from './lib/process.js';
import { buildInstallers, PLATFORM_TARGETS } from './packaging/installers.js';

const USAGE = `usage: npm run package -- [--fast] [--out FOLDER] [${[...PLATFORM_TARGETS, 'npm'].join(' | ')}]...`;

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { fast: { type: 'boolean' }, out: { type: 'string' } } });
  } catch {
    throw new SetupError(USAGE);
  }
}

await runScript(async () => {
  const { values, positionals } = readArguments();
  const targets = positionals.filter((target) => target !== 'npm');
  if (targets.some((target) => !PLATFORM_TARGETS.includes(target))) throw new SetupError(USAGE);
  const output = values.out ? resolve(process.env.INIT_CWD ?? '.', values.out) : join(root, 'release');

  ensureDependencies();
  await ensureBuilt();
  mkdirSync(output, { recursive: true });
  if (positionals.includes('npm')) npm(['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', output]);
  if (positionals.length === 0 || targets.length > 0) await buildInstallers(targets, output, values.fast ?? false);
});
