import { generateMaze } from '../../games/maze/escape/rules/maze';
import { ALGORITHMS } from '../../games/maze/shared/settings';
import { readBer } from '../../games/so_long/ber/ber';
import { type Bench, median, repeat, timed } from './measure';
import { meadow } from './scenes';

/** Each larger case has ten times the tiles, so a linear method gives 10. */
export async function growth({ quick, report }: Bench) {
  const compare = async (name: string, rounds: number, small: (round: number) => unknown, large: typeof small) => {
    const pairs = await repeat(quick ? 1 : rounds, (round) => [small, large].map((work) => timed(() => work(round))));
    const [smallMs, largeMs] = [0, 1].map((size) => median(pairs.map((pair) => pair[size])));
    report(`growth-${name}`, largeMs / smallMs);
    report(`growth-${name}-ms`, largeMs);
  };
  const reading = (side: number) => {
    const bytes = Buffer.from(meadow(side));
    if (!readBer(bytes).valid) throw new Error('The map is not valid');
    return () => readBer(bytes);
  };
  await compare('reader', 15, reading(316), reading(1000));
  for (const algorithm of ALGORITHMS) {
    const carving = (side: number) => (round: number) =>
      generateMaze({ width: side, height: side, algorithm }, `key${round}`);
    await compare(algorithm, 301, carving(32), carving(100));
  }
}
