import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string} description
 * @property {string} [productName]
 * @property {string} [main]
 * @property {string | { name: string }} [author]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** @param {Manifest} manifest */
export function authorOf({ author, name }) {
  return (typeof author === 'object' ? author.name : author) ?? `the authors of ${name}`;
}
