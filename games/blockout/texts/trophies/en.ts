export const trophies = {
  breakthrough: { name: 'Breakthrough', task: 'Clear a wall in Classic.' },
  demolition: { name: 'Wrecking Ball', task: 'Clear five walls in one Classic run.' },
  ricochet: { name: 'Ricochet', task: 'In Classic, break ten bricks before the ball comes back to the paddle.' },
  rainbow: { name: 'Rainbow', task: 'Break five bricks of every colour in one Classic run.' },
  mole: { name: 'Molehill', task: 'Dig through an Expedition’s first seven walls, and beat its first boss.' },
  engine: { name: 'Spanner in the Works', task: 'Beat three bosses in one Expedition.' },
  core: { name: 'Heart of the Earth', task: 'Dig through all 35 walls to an Expedition’s ending.' },
  specialist: { name: 'Specialist', task: 'Take five different upgrades of one family in an Expedition.' },
  avalanche: { name: 'Avalanche', task: 'Reach a combo of 50 in an Expedition.' },
};
