import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { root } from './process.js';

/**
 * Each layer's folders, from the lowest floor up. A folder that is not named, such as a game's, is above them all.
 * @type {Record<string, string[]>}
 */
const FLOORS = {
  games: ['text', 'core', 'drawing'],
  renderer: ['platform', 'ui', 'play', 'games', 'features', 'app'],
  electron: ['system', 'contract', 'formats', 'storage', 'services', 'handlers', 'games', 'cli', 'app'],
};
const MOST_FILES = 22;

/** @param {string} path */
export const fromRoot = (path) => relative(root, path).replaceAll(sep, '/');
/** @param {string} name */
const isSource = (name) => /\.tsx?$/.test(name) && !/\.(test|d)\.ts$|(^|\/)test-/.test(name);

/**
 * The source files that one imports: also lazily, and also for their types alone.
 * @param {string} file
 * @param {string} text
 */
export function importsOf(file, text) {
  return [...text.matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].flatMap(([, target = '']) => {
    const path = resolve(root, dirname(file), target);
    const found = ['.ts', '.tsx', '/index.ts'].map((ending) => path + ending).find(existsSync);
    return found ? [fromRoot(found)] : [];
  });
}

/** @type {Map<string, string[]> | undefined} */
let sources;

/** What every source file imports, read once. */
function allImports() {
  sources ??= new Map(
    Object.keys(FLOORS)
      .flatMap((layer) =>
        readdirSync(join(root, layer), { recursive: true }).map((name) => fromRoot(join(root, layer, String(name)))),
      )
      .filter(isSource)
      .map((file) => [file, importsOf(file, readFileSync(join(root, file), 'utf8'))]),
  );
  return sources;
}

/**
 * The shortest way from one of `starts` to `goal`, if there is one.
 * @param {string[]} starts
 * @param {string} goal
 * @param {(from: string) => Iterable<string>} nextOf
 */
function wayTo(starts, goal, nextOf) {
  const ways = new Map(starts.map((start) => [start, [start]]));
  for (const [reached, way] of ways) {
    if (reached === goal) return way;
    for (const next of nextOf(reached)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return undefined;
}

/**
 * The linter's own rule overlooks lazy imports, and those of types.
 * @param {string} file
 * @param {string} text
 */
export function importCycle(file, text) {
  const way = wayTo(importsOf(file, text), file, (from) => allImports().get(from) ?? []);
  return way && `These import each other in a circle: ${way.join(', ')}.`;
}

/**
 * The two folders, side by side, that an import goes between. A folder's own files count as one beside its subfolders.
 * @param {string} file
 * @param {string} target
 * @returns {[from: string, to: string]}
 */
function foldersBetween(file, target) {
  const [from, to] = [dirname(file).split('/'), dirname(target).split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  /** @param {string[]} names */
  const nameOf = (names) => [...names, '*'].slice(0, shared + 1).join('/');
  return [nameOf(from), nameOf(to)];
}

/** @type {Map<string, Set<string>> | undefined} */
let arrows;

/** @param {string} folder */
function foldersImportedBy(folder) {
  if (!arrows) {
    arrows = new Map();
    for (const [file, targets] of allImports()) {
      for (const [from, to] of targets.map((target) => foldersBetween(file, target))) {
        if (from !== to) arrows.set(from, (arrows.get(from) ?? new Set()).add(to));
      }
    }
  }
  return arrows.get(folder) ?? [];
}

/** @param {string} folder */
function floorOf(folder) {
  const [layer = '', name = '', ...deeper] = folder.split('/');
  const floor = deeper.length > 0 ? -1 : (FLOORS[layer]?.indexOf(name) ?? -1);
  return floor < 0 ? Infinity : floor;
}

/**
 * Folders import only downwards: by the table of floors where it names them, and never in a circle.
 * @param {string} file
 * @param {string} text
 */
export function upwardImport(file, text) {
  for (const target of importsOf(file, text)) {
    const [from, to] = foldersBetween(file, target);
    if (from === to || !from.includes('/') || floorOf(to) < floorOf(from)) continue;
    if (floorOf(to) > floorOf(from)) return `${target} is on a higher floor than ${from}.`;
    const back = wayTo([to], from, foldersImportedBy);
    if (back) return `By importing ${target}, these folders import each other in a circle: ${back.join(', ')}.`;
  }
  return undefined;
}

/** @param {string} file */
export function crowdedFolder(file) {
  const files = readdirSync(join(root, dirname(file))).filter(isSource).length;
  return files > MOST_FILES ? `${dirname(file)} has ${files} source files. Split it by job.` : undefined;
}
