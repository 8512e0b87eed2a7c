import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Bench as LabBench } from '../../electron/games/maze/lab/bench';
import { Pane } from '../../electron/games/maze/lab/pane';
import { nextInt, seedRandom } from '../../games/core/random';
import { micromouseSetup, planOf } from '../../games/maze/escape/rules/setups';
import { drawContestMaze } from '../../games/maze/files/contest-file';
import { arenaOf } from '../../games/maze/lab/arena';
import { Recording } from '../../games/maze/lab/debugger/recording';
import { parOf } from '../../games/maze/lab/par';
import { DEFAULT_ROBOT } from '../../games/maze/lab/robot';
import { Arcade } from '../support/arcade';
import { type Bench, median, repeat, timed } from './measure';

/** Asks, turns and asks again, waiting for each answer, and times itself from the first one. */
const BOT = `
import { createInterface } from 'node:readline';
const [total, commands] = [Number(process.argv[2]), ['wallFront', 'wallLeft', 'wallRight', 'turnLeft']];
let [answered, began] = [0, 0];
createInterface({ input: process.stdin }).on('line', () => {
  began ||= performance.now();
  if (answered++ < total) return console.log(commands[answered % 4]);
  console.error('rate ' + (1000 * total) / (performance.now() - began));
  process.exit();
});
console.log('mazeWidth');
`;
const INSPECTION = { pane: 0, withDrawing: false, search: '', cell: null };

const rateIn = (log: string) => Number(/rate ([\d.]+)/.exec(log)?.[1]);
const arenaFor = (key: string | number) => arenaOf(planOf(micromouseSetup(String(key), true)));

async function bareRate(args: string[]) {
  const bot = spawn(process.execPath, args);
  createInterface({ input: bot.stdout }).on('line', () => bot.stdin.write('true\n'));
  return rateIn(await text(bot.stderr));
}

/** As on the bench after Skip to the end, with a frame taken 60 times a second. */
async function recordedRate(command: string) {
  const pane = new Pane(new Recording(arenaFor(0), DEFAULT_ROBOT));
  const bench = new LabBench([pane]);
  const frames = setInterval(() => structuredClone(bench.advance(1, ['skip'], INSPECTION)), 1000 / 60);
  await pane.run({ command, folder: process.cwd() }, new AbortController().signal);
  clearInterval(frames);
  return rateIn(pane.recording.log.text());
}

export async function mouse({ quick, report }: Bench) {
  const files = new Arcade();
  const args = [files.file('bot.mjs', BOT), quick ? '100' : '20000'];
  const command = [process.execPath, ...args].map((word) => `"${word}"`).join(' ');
  const pairs = await repeat(quick ? 1 : 9, async () => ({
    bare: await bareRate(args),
    ours: await recordedRate(command),
  }));
  rmSync(files.folder, { recursive: true });
  report('mouse', median(pairs.map(({ ours, bare }) => ours / bare)));
  report('mouse-per-second', median(pairs.map(({ ours }) => ours)));
  report('mouse-floor-per-second', median(pairs.map(({ bare }) => bare)));
}

export async function suite({ quick, report }: Bench) {
  const files = new Arcade();
  const folder = join(files.folder, 'mazes');
  mkdirSync(folder);
  for (let key = 0; key < (quick ? 2 : 20); key++) files.file(`mazes/${key}.txt`, drawContestMaze(arenaFor(key)));
  // Unbuffered, Python makes a system call for every word that it prints.
  const env = { ...process.env, PYTHONUNBUFFERED: '' };
  const msOn = (cores: string) =>
    timed(() => {
      const command = ['dist/cli.js', 'mouse', '--check', '--bot', 'python3 assets/bots/flood_fill.py', folder];
      const { status } = spawnSync('taskset', ['-c', cores, process.execPath, ...command], { env });
      if (status !== 0) throw new Error('The suite needs taskset, python3 and two cores');
    });
  const pairs = await repeat(quick ? 1 : 3, () => ({ one: msOn('0'), two: msOn('0,1') }));
  rmSync(files.folder, { recursive: true });
  report('suite', median(pairs.map(({ one, two }) => one / two)));
  report('suite-ms', median(pairs.map(({ two }) => two)));
  report('suite-one-core-ms', median(pairs.map(({ one }) => one)));
}

function usedMebibytes() {
  // The second pass frees the buffers that the first one found.
  for (let pass = 0; pass < 2; pass++) globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** A mouse that wanders, and writes a number into every cell after each move. */
function longRecording(commands: number) {
  const recording = new Recording(arenaFor(0), DEFAULT_ROBOT);
  const random = seedRandom('bench', 'wander');
  while (recording.length < commands) {
    const turns = recording.answer('wallFront') === 'true' || nextInt(random, 4) === 0;
    recording.answer(turns ? ['turnLeft', 'turnRight'][nextInt(random, 2)] : 'moveForward');
    recording.log.add(recording.length, `move ${recording.track.moves}`);
    for (let cell = 0; cell < 256; cell++)
      recording.answer(`setText ${cell % 16} ${cell >> 4} ${nextInt(random, 100)}`);
  }
  return recording;
}

export async function lab({ quick, report }: Bench) {
  const parTimes = await repeat(quick ? 3 : 200, (key) => {
    const arena = arenaFor(key);
    return timed(() => parOf(arena, DEFAULT_ROBOT));
  });
  report('lab-par-ms', median(parTimes));
  report('lab-par-first-ms', parTimes[0]);

  const before = usedMebibytes();
  const recording = longRecording(quick ? 50_000 : 5_000_000);
  report('lab-recording-mib', usedMebibytes() - before);
  const bench = new LabBench([new Pane(recording, { ended: 'exit' })]);
  const random = seedRandom('bench', 'seeks');
  const seeks = await repeat(quick ? 3 : 300, () => {
    const position = nextInt(random, recording.length);
    return timed(() => structuredClone(bench.advance(0, [{ position }], INSPECTION)));
  });
  report('lab-seek-ms', Math.max(...seeks));
  report('lab-seek-median-ms', median(seeks));
}
