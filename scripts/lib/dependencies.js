import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, npm, root, SetupError } from './process.js';

export function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  }
  const stamp = join(root, 'node_modules', '.trio-lockfile');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  announce('installing packages');
  npm(['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']);
  writeFileSync(stamp, wanted);
}
