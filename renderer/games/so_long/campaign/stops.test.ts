import { expect, test } from 'vitest';
import { CAMPAIGN } from '../../../../games/so_long/shared/campaign';
import { stopsOf, withAccess } from './stops';

const MEDALS = { g: 'gold', s: 'silver', b: 'bronze' };

/** A letter is a medal, `h` a win with a hint, and `w` a run that waits. The hard maps follow the space. */
function world(name: string, results: string) {
  return results.split(' ').flatMap((part, index) =>
    [...part].map((sign) => ({
      world: name,
      isHard: index === 1,
      medal: MEDALS[sign] ?? null,
      won: 'gsbh'.includes(sign),
      isWaiting: sign === 'w',
    })),
  );
}

const openHardMaps = (stops) => stops.flatMap(({ isHard, isOpen }) => (isHard ? [isOpen ? 'o' : '-'] : [])).join('');

test.each([
  ['none for a new player', '---------- ------', '------'],
  ['none, one medal short', 'gggg------ ------', '------'],
  ['the first, by medals of any colour anywhere on the road', 'b-s-g--b-b ------', 'o-----'],
  ['one more with each medal', 'ggggggg--- ------', 'ooo---'],
  ['all, by the road alone', 'bbbbbbbbbb ------', 'oooooo'],
  ['none by wins with a hint', 'gggghhhhhh ------', '------'],
  ['more by their own medals', 'ggggg----- gs----', 'ooo---'],
  ['one that a challenge led into', '---------- --h-w-', '--o-o-'],
])('of the hard maps, there open %s', (_name, results, open) => {
  expect(openHardMaps(withAccess(world('marsh', results)))).toBe(open);
});

test('medals count in their own world only', () => {
  const stops = withAccess([...world('forest', 'gggggggggggggg ------'), ...world('ruins', 'g------------- ------')]);
  expect(openHardMaps(stops)).toBe('oooooo------');
  expect(
    stops
      .slice(-6)
      .map(({ medals }) => `${medals.held}/${medals.needed}`)
      .join(' '),
  ).toBe('1/9 1/10 1/11 1/12 1/13 1/14');
});

test('a new player has the whole road and no hard map, and medals on the road open the whole campaign', () => {
  const campaign = (medalOn) =>
    stopsOf(
      CAMPAIGN.map((map) => ({ title: `campaign/${map.id}.ber`, medal: medalOn(map), won: false, isWaiting: false })),
    );
  expect(campaign(() => null).map(({ isOpen }) => isOpen)).toEqual(CAMPAIGN.map((map) => !('hard' in map)));
  expect(campaign((map) => ('hard' in map ? null : 'bronze')).filter(({ isOpen }) => !isOpen)).toEqual([]);
});
