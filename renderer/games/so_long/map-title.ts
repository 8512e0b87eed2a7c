import { campaignMapOf, randomMapOf } from '../../../games/so_long/campaign';
import { DIFFICULTIES } from '../../../games/so_long/rules/v1/random-map';
import { type World, WORLDS } from '../../../games/so_long/worlds';
import { t } from '../../../games/text/translate';

/** The arcade's own maps are shown under a translated title. Any other name stands as it is. */
export function mapTitle(name: string): string {
  const entry = campaignMapOf(name);
  if (entry) return t(`so_long.campaign.maps.${entry.id}`);
  const random = randomMapOf(name);
  if (!random) return name;
  return t('so_long.random.name', { difficulty: t(`so_long.random.${random.difficulty}`), key: random.key });
}

export function worldOf(name: string): World {
  const random = randomMapOf(name);
  return campaignMapOf(name)?.world ?? WORLDS[random ? DIFFICULTIES.indexOf(random.difficulty) : 0]!;
}
