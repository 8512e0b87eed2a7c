import { CAMPAIGN, campaignMapOf, titleOfOwnMap } from '../../../../games/so_long/shared/campaign';
import { sha256 } from '../../../system/sha256';

export interface BundledMap {
  readonly name: string;
  readonly text: string;
  readonly hash: string;
}

const FILES = import.meta.glob<string>('../../../../maps/**/*.ber', { query: '?raw', import: 'default', eager: true });
const NAMES = [...CAMPAIGN.map(({ id }) => `campaign/${id}.ber`), 'map.ber'];

export const BUNDLED_MAPS: readonly BundledMap[] = NAMES.map((name) => {
  // These files use a level's own letters, so the legend line is only there for other readers.
  const text = FILES[`../../../../maps/${name}`]!.replace(/^legend:.*\n/, '').trimEnd();
  return { name, text, hash: sha256(text) };
});

/** A replay or an archive may claim any title for its level, but only the campaign's maps are the campaign's. */
export function trueTitle(hash: string, claimed: string): string {
  const bundled = BUNDLED_MAPS.find((map) => map.hash === hash);
  return bundled?.name ?? (campaignMapOf(claimed) ? titleOfOwnMap(claimed) : claimed);
}
