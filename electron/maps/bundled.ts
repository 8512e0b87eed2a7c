import { basename } from 'node:path';
import { sha256 } from '../store/levels';
import type { StoredMap } from '../store/maps';

const FILES = import.meta.glob<string>('../../maps/**/*.ber', { query: '?raw', import: 'default', eager: true });

export const BUNDLED_MAPS: readonly StoredMap[] = Object.entries(FILES).map(([path, content]) => {
  const text = content.trimEnd();
  return { id: basename(path, '.ber'), name: basename(path), text, hash: sha256(text), source: null, notes: [] };
});
