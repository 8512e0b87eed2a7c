import { fileURLToPath } from 'node:url';
import { build } from 'vite';

// `node scripts/tune-blockout.js [KEYS]` prints how long each of Blockout's autopilots lasts.
const keys = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(keys) || keys < 1) {
  console.error('Usage: node scripts/tune-blockout.js [KEYS], where KEYS is a whole number from 1.');
  process.exit(2);
}

// The rules run several times faster as one bundle than through a module runner.
const entry = fileURLToPath(new URL('../games/blockout/tools/trials.ts', import.meta.url));
const bundle = await build({ configFile: false, logLevel: 'warn', build: { ssr: entry, write: false } });
if (!('output' in bundle)) throw new Error('Vite returned no bundle.');
const { tuningTable } = await import(`data:text/javascript,${encodeURIComponent(bundle.output[0].code)}`);
console.table(tuningTable(keys));
