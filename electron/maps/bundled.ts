import { CAMPAIGN } from '../../games/so_long/rules/campaign';
import { sha256 } from '../sha256';
import type { StoredMap } from '../store/maps';

const FILES = import.meta.glob<string>('../../maps/**/*.ber', { query: '?raw', import: 'default', eager: true });
const NAMES = [...CAMPAIGN.map(({ id }) => `campaign/${id}.ber`), 'map.ber'];

export const BUNDLED_MAPS: readonly StoredMap[] = NAMES.map((name) => {
  const text = FILES[`../../maps/${name}`]!.trimEnd();
  return { id: name, name, text, hash: sha256(text), source: null, notes: [] };
});
