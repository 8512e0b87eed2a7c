import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { type RandomKind, randomMapOf } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import type { Difficulty } from '../../../../games/so_long/puzzle/rules/random/random-map';
import type { World } from '../../../../games/so_long/shared/worlds';
import { t } from '../../../../games/text/translate';

const RANDOM_WORLDS: Readonly<Record<RandomKind, Record<Difficulty, World>>> = {
  ordinary: { easy: 'forest', medium: 'ruins', hard: 'frost' },
  bonus: { easy: 'forest', medium: 'marsh', hard: 'castle' },
};

/** The arcade's own maps are shown under a translated title. Any other name stands as it is. */
export function mapTitle(name: string): string {
  const entry = campaignMapOf(name);
  if (entry) return t(`so_long.campaign.maps.${entry.id}`);
  const random = randomMapOf(name);
  if (!random) return name;
  if (random.kind === 'puzzle') return t('so_long.random.puzzle', { key: random.key });
  const values = { difficulty: t(`so_long.random.${random.difficulty}`), key: random.key };
  return t(random.kind === 'bonus' ? 'so_long.campaign.random.name' : 'so_long.random.name', values);
}

export function worldOf(name: string): World {
  const random = randomMapOf(name);
  if (random?.kind === 'puzzle') return 'ruins';
  return random ? RANDOM_WORLDS[random.kind][random.difficulty] : (campaignMapOf(name)?.world ?? 'forest');
}
