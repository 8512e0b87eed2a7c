import { type Link, type Network, networkOf } from './network';
import { NONE } from '../search/puzzle';

export interface Contraction {
  readonly core: Network;
  /** For each link of the full network, the link of the core that is walked as often. */
  readonly coreLinks: Int32Array;
}

/**
 * A corridor is a chain of stops with two links each. A route walks all its links alike, except that it may leave one
 * out and enter from both ends, and then it had best leave out the longest. So two links can stand for the corridor:
 * the longest, and all the others as one that must be walked.
 */
export function contractCorridors({ links, linksAt, hatch }: Network): Contraction {
  const exit = linksAt.length - 1;
  const isInner = linksAt.map(
    (own, stop) => own.length === 2 && stop > 0 && stop < exit && (hatch || own.every((link) => links[link]!.b < exit)),
  );
  const junctions = [...linksAt.keys()].filter((stop) => !isInner[stop]);
  const corridors: { from: number; to: number; chain: number[] }[] = [];
  const seen = new Uint8Array(links.length);
  for (const from of junctions) {
    for (let link of linksAt[from]!) {
      const chain: number[] = [];
      let to = from;
      while (!seen[link]) {
        seen[link] = 1;
        chain.push(link);
        to = links[link]!.a + links[link]!.b - to;
        if (isInner[to]) link = linksAt[to]![0]! + linksAt[to]![1]! - link;
      }
      if (chain.length > 0) corridors.push({ from, to, chain });
    }
  }

  // The corridors' middles are numbered before the exit, which stays last.
  const size = junctions.length + corridors.filter(({ chain }) => chain.length > 1).length;
  const renumbered = new Int32Array(linksAt.length).fill(NONE);
  junctions.forEach((stop, index) => (renumbered[stop] = stop === exit ? size - 1 : index));
  let middle = junctions.length - 1;
  const core: Link[] = [];
  const coreLinks = new Int32Array(links.length);
  for (const { from, to, chain } of corridors) {
    const [longest, ...others] = chain.sort((a, b) => links[b]!.length - links[a]!.length);
    const b = others.length > 0 ? middle++ : renumbered[to]!;
    coreLinks[longest!] = core.push({ a: renumbered[from]!, b, length: links[longest!]!.length, forced: false }) - 1;
    if (others.length === 0) continue;
    for (const link of others) coreLinks[link] = core.length;
    const length = others.reduce((sum, link) => sum + links[link]!.length, 0);
    core.push({ a: b, b: renumbered[to]!, length, forced: true });
  }
  return { core: networkOf(core, size, hatch), coreLinks };
}
