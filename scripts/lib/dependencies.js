import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireSupportedNode } from './node-version.js';
import { announce, npm, root } from './process.js';

export function ensureDependencies() {
  requireSupportedNode();
  const stamp = join(root, 'node_modules', '.trio-lockfile');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  announce('installing packages');
  npm(['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']);
  writeFileSync(stamp, wanted);
}
