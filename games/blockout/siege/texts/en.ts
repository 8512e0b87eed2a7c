export const siege = {
  name: 'Siege',
  goal: 'Break four bricks in one flight to send a row at a rival, or to stop theirs.',
  action: 'Drop a brick while you are out',
};
