import { run, runScript, tool } from './lib/process.js';

// One project per layer: each sees only the globals that it may use.
const LAYERS = ['games', 'games/drawing', 'electron', 'renderer', 'scripts'];

await runScript(() => {
  for (const layer of LAYERS) run(...tool('typescript/bin/tsc', ['-p', layer]));
});
