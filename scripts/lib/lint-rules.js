import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { root } from './process.js';

/** @typedef {{ operator?: string, object?: { name?: string }, property?: { name?: string } }} SyntaxNode */
/**
 * @typedef {object} RuleContext
 * @property {string} filename
 * @property {{ text: string }} sourceCode
 * @property {(problem: { node: SyntaxNode, message: string }) => void} report
 */

const EXACT = new Set('abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' '));

/** @param {RuleContext} context */
function portableArithmetic(context) {
  const message = 'Engines may compute this differently, which would break replays.';
  /** @param {SyntaxNode} node */
  const checkOperator = (node) => {
    if (node.operator?.startsWith('**')) context.report({ node, message });
  };
  /** @param {SyntaxNode} node */
  const checkMember = (node) => {
    if (node.object?.name === 'Math' && !EXACT.has(node.property?.name ?? '')) context.report({ node, message });
  };
  return { BinaryExpression: checkOperator, AssignmentExpression: checkOperator, MemberExpression: checkMember };
}

const GAMES = readdirSync(join(root, 'games')).filter((name) => existsSync(join(root, 'games', name, 'rules')));
const LISTS = ['games/index.ts', 'renderer/games/index.ts', 'electron/games/index.ts'];
const ENTRY_POINTS = ['renderer/main.tsx', 'electron/main.ts', 'electron/cli/index.ts', 'electron/jobs/worker.ts'];
const MIGRATIONS = ['electron/database/migrations.ts', 'electron/formats/migrations.ts'];

/** @param {string} path */
const fromRoot = (path) => relative(root, path).replaceAll(sep, '/');
/** @param {string} file */
const ownerOf = (file) => GAMES.find((game) => new RegExp(`^((renderer|electron)/)?games/${game}/`).test(file));

/**
 * The source files that one imports: also lazily, and also for their types alone.
 * @param {string} file
 * @param {string} text
 */
function importsOf(file, text) {
  return [...text.matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].flatMap(([, target = '']) => {
    const path = resolve(root, dirname(file), target);
    const found = ['.ts', '.tsx', '/index.ts'].map((ending) => path + ending).find(existsSync);
    return found ? [fromRoot(found)] : [];
  });
}

/**
 * @param {string} file
 * @param {string} text
 */
export function strayGameMention(file, text) {
  if (LISTS.includes(file) || MIGRATIONS.includes(file)) return undefined;
  const owner = ownerOf(file);
  const imports = importsOf(file, text);
  const foreign = imports.find((target) => (ownerOf(target) ?? owner) !== owner);
  if (foreign) return `Only its own folders and the lists import ${foreign}.`;
  if (!ENTRY_POINTS.includes(file) && imports.some((target) => LISTS.includes(target))) {
    return 'Only an entry point imports a list of games. Ask the registry.';
  }
  const named = !owner && GAMES.find((game) => new RegExp(game.replaceAll('_', '[-_ ]?'), 'i').test(text));
  return named ? `The shell knows ${named} only through its definition, frontend and backend.` : undefined;
}

/**
 * @param {string} file
 * @param {string} text
 */
export function thawedImport(file, text) {
  const versionOf = (/** @type {string} */ path) => Number(/^games\/\w+\/rules\/v(\d+)\//.exec(path)?.[1]);
  if (!versionOf(file)) return undefined;
  const thawed = importsOf(file, text).find(
    (target) => !target.startsWith('games/core/') && !(versionOf(target) <= versionOf(file)),
  );
  return thawed && `A rule set imports only core and earlier versions, since ${thawed} may change.`;
}

/** @type {Map<string, string[]>} */
const knownImports = new Map();

/**
 * The linter's own rule overlooks lazy imports, and those of types.
 * @param {string} file
 * @param {string} text
 */
export function importCycle(file, text) {
  knownImports.set(file, importsOf(file, text));
  const paths = new Map([[file, [file]]]);
  for (const [reached, path] of paths) {
    const targets = knownImports.get(reached) ?? importsOf(reached, readFileSync(join(root, reached), 'utf8'));
    knownImports.set(reached, targets);
    if (targets.includes(file)) return `These import each other in a circle: ${path.join(', ')}.`;
    for (const target of targets) if (!paths.has(target)) paths.set(target, [...path, target]);
  }
  return undefined;
}

/** @param {(file: string, text: string) => string | undefined} check */
function wholeFileRule(check) {
  return {
    /** @param {RuleContext} context */
    create: (context) => ({
      /** @param {SyntaxNode} node */
      Program(node) {
        const message = check(fromRoot(context.filename), context.sourceCode.text);
        if (message) context.report({ node, message });
      },
    }),
  };
}

export default {
  meta: { name: 'arcade' },
  rules: {
    'portable-arithmetic': { create: portableArithmetic },
    'games-stay-home': wholeFileRule(strayGameMention),
    'frozen-rules': wholeFileRule(thawedImport),
    'no-cycle': wholeFileRule(importCycle),
  },
};
