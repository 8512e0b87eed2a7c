import { Command, Argument } from 'commander';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { archive } from './archive';
import { frames, webgl } from './frames';
import { growth } from './growth';
import { input } from './input';
import { library } from './library';
import { lab, mouse, suite } from './mouse';
import { idle, leak, played } from './resources';
import { solver } from './solver';
import { stall } from './stall';
import { startup } from './startup';
import { board, search, verify } from './store';

const GROUPS = {
  startup,
  played,
  frames,
  webgl,
  input,
  idle,
  leak,
  verify,
  board,
  search,
  archive,
  library,
  stall,
  mouse,
  suite,
  lab,
  growth,
  solver,
};
const TARGETS: Record<string, ['≤' | '≥', number]> = {
  startup: ['≤', 1.25],
  memory: ['≤', 1.3],
  'memory-played': ['≤', 1.3],
  'frames-so_long': ['≥', 0.97],
  'frames-blockout': ['≥', 0.97],
  'frames-expedition': ['≥', 0.97],
  'frames-maze': ['≥', 0.97],
  'frames-bonus': ['≥', 0.97],
  'frames-descent': ['≥', 0.97],
  'frames-versus': ['≥', 0.97],
  'frames-tag': ['≥', 0.97],
  'frames-siege': ['≥', 0.97],
  'frames-rush': ['≥', 0.97],
  work: ['≤', 1.4],
  input: ['≤', 2],
  idle: ['≤', 0.01],
  leak: ['≤', 1.1],
  'leak-textures': ['≤', 0],
  verify: ['≥', 10_000],
  'verify-expedition': ['≥', 4000],
  stall: ['≤', 6],
  mouse: ['≥', 0.9],
  suite: ['≥', 1.7],
  'lab-par-ms': ['≤', 5],
  'lab-seek-ms': ['≤', 100],
  board: ['≤', 3],
  search: ['≤', 3],
  archive: ['≤', 2],
  library: ['≤', 2],
  'solver-hard-speedup': ['≥', 20],
  'solver-bundled-unproven': ['≤', 0],
  'solver-random-unproven': ['≤', 0],
  'solver-speedup': ['≥', 10],
  'solver-real-speedup': ['≥', 10],
};

function line(name: string, value: number) {
  const figure = `${name.padEnd(34)}${String(value).padStart(9)}`;
  if (!(name in TARGETS)) return figure;
  const [sign, target] = TARGETS[name];
  return `${figure}   ${(sign === '≤' ? value <= target : value >= target) ? 'holds' : 'MISSES'} ${sign} ${target}`;
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[group...]', 'what to measure; by default everything').choices(Object.keys(GROUPS)))
  .option('--json', 'print one {name, value} per line')
  .option('--quick', 'only check that it runs')
  .option('--maps <folder>', 'also time the solver on the .ber files in a folder')
  .option('--only <scene...>', 'measure the frames of these scenes alone, once')
  .parse();
const { json, quick = false, maps, only } = program.opts();
if (process.platform !== 'linux') program.error('The benchmark reads /proc, so it needs Linux.');

function report(name: string, exact: number) {
  if (!Number.isFinite(exact)) throw new Error(`${name} was not measured`);
  const value = Number(exact.toPrecision(4));
  console.log(json ? JSON.stringify({ name, value }) : line(name, value));
}

console.error(`${cpus().length} × ${cpus()[0].model}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(GROUPS)) {
  try {
    await GROUPS[name]({ quick, only, maps: maps && resolve(process.env.INIT_CWD ?? '.', maps), report });
  } catch (error) {
    console.error(`The group ${name} failed:`, error);
    process.exitCode = 1;
  }
}
