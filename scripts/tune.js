import { fileURLToPath } from 'node:url';
import { build } from 'vite';

// `node scripts/tune.js [KEYS] [TABLE]` prints how a mode's bots fare.
const keys = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(keys) || keys < 1) {
  console.error('Usage: node scripts/tune.js [KEYS] [TABLE], where KEYS is a whole number from 1.');
  process.exit(2);
}

// The rules run several times faster as one bundle than through a module runner.
const entry = fileURLToPath(new URL('../games/tuning-tables.ts', import.meta.url));
const outDir = new URL('../node_modules/.trio-tune/', import.meta.url);
await build({
  configFile: false,
  logLevel: 'error',
  define: { WITH_TEST_GAME: false },
  build: {
    ssr: entry,
    outDir: fileURLToPath(outDir),
    rolldownOptions: { output: { entryFileNames: 'tables.mjs', chunkFileNames: '[name].mjs' } },
  },
});
const { TABLES } = await import(new URL('tables.mjs', outDir).href);
const table = TABLES[process.argv[3] ?? 'classic'];
if (!table) {
  console.error(`TABLE is one of ${Object.keys(TABLES).join(', ')}.`);
  process.exit(2);
}
console.table(await table(keys));
