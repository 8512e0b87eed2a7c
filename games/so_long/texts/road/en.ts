export const road = {
  hardMaps: 'Hard maps',
  lockedMap: 'Locked: {{name}}',
  lock_one: 'This hard map opens with {{count}} medal from its world. You have {{held}}.',
  lock_other: 'This hard map opens with {{count}} medals from its world. You have {{held}}.',
  anyMedal: 'Any colour counts.',
  opened: 'New hard map',
  insight: {
    offer: 'The first hint tells this map’s idea, and costs no medal.',
    show: 'Free hint',
    next: 'The next hint shows the way, and costs the medal.',
  },
  cleared: {
    forest: 'Through the wood!',
    ruins: 'Out of the ruins!',
    frost: 'Over the peaks!',
    marsh: 'Across the marsh!',
    castle: 'Past the guards!',
  },
  ending: {
    watch: 'Ending',
    skip: 'Skip',
    road: {
      opening: 'It was a long way from the clearing…',
      title: 'So long, {{name}}!',
      story: 'The last door of the Old Keep stands open, and the sun rises on five worlds.',
    },
    hard: {
      opening: 'The last riddle has its answer…',
      title: 'The crown is yours, {{name}}!',
      story: 'You have walked every trail to its end, and five worlds light the sky for you.',
    },
    left: {
      list: 'Still to win: {{list}}.',
      road_one: '{{count}} map on the road',
      road_other: '{{count}} maps on the road',
      hard_one: '{{count}} hard map',
      hard_other: '{{count}} hard maps',
      gold_one: 'gold on {{count}} map that you have won',
      gold_other: 'gold on {{count}} maps that you have won',
      none: 'Gold on every map: not a step is left to save. There is a new puzzle each day.',
    },
  },
};
