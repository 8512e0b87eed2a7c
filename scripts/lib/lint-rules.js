import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { crowdedFolder, fromRoot, importCycle, importsOf, upwardImport } from './imports.js';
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

const GAMES = readdirSync(join(root, 'games')).filter((name) => existsSync(join(root, 'games', name, 'texts')));
const LISTS = ['games/index.ts', 'games/tuning-tables.ts', 'renderer/app/games.ts', 'electron/games/index.ts'];
const ENTRY_POINTS = [
  'renderer/app/main.tsx',
  'electron/app/main.ts',
  'electron/app/worker.ts',
  'electron/cli/index.ts',
];
const MIGRATIONS = ['electron/storage/database/migrations.ts', 'electron/formats/migrations.ts'];

/** @param {string} file */
const ownerOf = (file) => GAMES.find((game) => new RegExp(`^((renderer|electron)/)?games/${game}/`).test(file));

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
export function importIntoRules(file, text) {
  const [, game, mode] = /^games\/(\w+)\/([\w-]+)\/rules\//.exec(file) ?? [];
  if (!game) return undefined;
  const allowed = new RegExp(`^games/(core/|${game}/(${mode}/rules/|shared/(rules/|[^/]+$)))`);
  const other = importsOf(file, text).find((target) => !allowed.test(target));
  return other && `Rules import only core and their game's shared rules, since ${other} may change.`;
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
    'frozen-rules': wholeFileRule(importIntoRules),
    floors: wholeFileRule(upwardImport),
    'small-folders': wholeFileRule(crowdedFolder),
    'no-cycle': wholeFileRule(importCycle),
  },
};
