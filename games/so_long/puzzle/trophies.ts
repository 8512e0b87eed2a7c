import { collecting, type RankedRun, inOneRun, toPerfection, type Trophy } from '../../core/trophy';
import { CAMPAIGN, campaignMapOf } from '../shared/campaign';
import { randomMapOf } from './rules/random/random-maps';
import { DIFFICULTIES } from './rules/random/random-map';
import { type World, WORLDS } from '../shared/worlds';

const CHASES = ['the-shadow', 'vanishing-act', 'barricade'];
/** The one map that comes with the game and is not the campaign's. */
const SAMPLE_MAP = 'map.ber';

function shareOfPar({ title, outcome }: RankedRun): number {
  return (campaignMapOf(title)?.par ?? 0) / outcome.score;
}

/** Hard maps are left out: they came later, and must not take a trophy from a player who has it. */
function wholeRoad(world: World): Trophy {
  const road = CAMPAIGN.filter((map) => map.world === world && !('hard' in map));
  return collecting(world, road.length, ({ title }) => road.find((map) => map === campaignMapOf(title))?.id);
}

export const soLongTrophies: readonly Trophy[] = [
  inOneRun('way-out', 1, () => true),
  toPerfection('on-par', shareOfPar),
  wholeRoad('forest'),
  collecting('traveller', WORLDS.length, ({ title }) => campaignMapOf(title)?.world),
  collecting('gilded', 15, (run) => shareOfPar(run) >= 1 && run.title),
  collecting('outfoxed', CHASES.length, ({ title }) => CHASES.find((id) => id === campaignMapOf(title)?.id)),
  wholeRoad('castle'),
  collecting('dice', DIFFICULTIES.length, ({ title }) => randomMapOf(title)?.difficulty),
  inOneRun('homemade', 1, ({ title }) => !campaignMapOf(title) && !randomMapOf(title) && title !== SAMPLE_MAP),
];
