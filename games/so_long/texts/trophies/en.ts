export const trophies = {
  'way-out': { name: 'So Long!', task: 'Gather every gem on a map, and leave.' },
  'on-par': { name: 'Not a Step Wasted', task: 'Win a campaign map in as few moves as there can be.' },
  forest: { name: 'Out of the Woods', task: 'Win every map on the road of the campaign’s first world.' },
  traveller: { name: 'Far and Wide', task: 'Win a map in each of the five worlds.' },
  gilded: { name: 'Golden Boots', task: 'Earn gold on 15 campaign maps.' },
  outfoxed: {
    name: 'Outfoxed',
    task: 'Shake off the chaser in “$t(so_long.campaign.maps.the-shadow)”, “$t(so_long.campaign.maps.vanishing-act)” and “$t(so_long.campaign.maps.barricade)”.',
  },
  castle: { name: 'Keys to the Castle', task: 'Win every map on the road of the campaign’s last world.' },
  dice: { name: 'Roll of the Dice', task: 'Win a random map of each difficulty.' },
  homemade: { name: 'Homemade', task: 'Win a map that you drew or imported.' },
};
