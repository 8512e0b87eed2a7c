import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Arcade } from '../support/arcade';
import { cli } from '../support/cli';
import { type Bench, median, repeat } from './measure';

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

const rateIn = (log: string) => Number(/rate ([\d.]+)/.exec(log)?.[1]);

async function bareRate(args: string[]) {
  const bot = spawn(process.execPath, args);
  createInterface({ input: bot.stdout }).on('line', () => bot.stdin.write('true\n'));
  return rateIn(await text(bot.stderr));
}

export async function mouse({ quick, report }: Bench) {
  const files = new Arcade();
  const maze = files.file('maze.txt', 'o---o---o\n| S   G |\no---o---o\n');
  const args = [files.file('bot.mjs', BOT), quick ? '100' : '40000'];
  const command = [process.execPath, ...args].map((word) => `"${word}"`).join(' ');
  const pairs = await repeat(quick ? 1 : 9, async () => ({
    bare: await bareRate(args),
    ours: rateIn(cli('mouse', '--bot', command, maze).stderr),
  }));
  rmSync(files.folder, { recursive: true });
  report('mouse', median(pairs.map(({ ours, bare }) => ours / bare)));
  report('mouse-per-second', median(pairs.map(({ ours }) => ours)));
  report('mouse-floor-per-second', median(pairs.map(({ bare }) => bare)));
}
