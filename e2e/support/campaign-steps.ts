import { readFileSync } from 'node:fs';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { routesOf } from '../../games/so_long/puzzle/solver/routes';
import { CAMPAIGN } from '../../games/so_long/shared/campaign';
import { t } from '../../games/text/translate';
import { type Arcade, expect } from './arcade';

type CampaignMap = (typeof CAMPAIGN)[number];

export const ROAD = CAMPAIGN.filter((map) => !('hard' in map));
export const HARD_MAPS = CAMPAIGN.filter((map) => 'hard' in map);
const inForest = (maps) => maps.filter(({ world }) => world === 'forest').length;
/** The first maps of the road, whose medals open the first hard map. */
export const OPENERS = ROAD.slice(0, inForest(ROAD) - inForest(HARD_MAPS) + 1);

export const nameOf = ({ id }: CampaignMap) => t(`so_long.campaign.maps.${id}`);

export function setupOf({ id }: CampaignMap) {
  const file = readFileSync(`maps/campaign/${id}.ber`, 'utf8');
  return mapSetup(file.replace(/^legend:.*\n/, '').trimEnd());
}

export function routeOf(map: CampaignMap) {
  return routesOf(setupOf(map)).solve().route;
}

/** Stores a win at par on each map. */
export async function storeWins(arcade: Arcade, player: string, maps: readonly CampaignMap[]) {
  for (const map of maps) {
    const setup = setupOf(map);
    const inputs = routesOf(setup).inputsFor(routeOf(map));
    const run = { id: crypto.randomUUID(), setup, inputs, title: `campaign/${map.id}.ber` };
    expect(await arcade.saveRun(player, run)).toHaveProperty('value');
  }
}

/** On the road of the map's world, moves the hero to it by the mouse. He must not be there already. */
export function clickStop({ page }: Arcade, map: CampaignMap) {
  return page.getByRole('listitem').getByTitle(nameOf(map), { exact: true }).click();
}
