import { buildAll } from './lib/bundles.js';
import { runScript } from './lib/process.js';

await runScript(buildAll);
