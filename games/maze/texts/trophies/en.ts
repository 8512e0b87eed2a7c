export const trophies = {
  daylight: { name: 'Daylight', task: 'Escape from a maze.' },
  beeline: { name: 'Beeline', task: 'Escape without one wrong step, where the way is at least 60 steps long.' },
  fog: { name: 'Pea Soup', task: 'Escape through fog, where the way is at least 60 steps long.' },
  architect: { name: 'Five Architects', task: 'Escape from a maze by each of the five algorithms.' },
  labyrinth: { name: 'Ariadne’s Thread', task: 'Escape from a maze of 75×75 or larger.' },
  cheese: { name: 'The Big Cheese', task: 'Walk to the goal of a micromouse or contest maze yourself.' },
  deep: { name: 'Down and Down', task: 'Reach floor 8 of a Descent.' },
  scratch: { name: 'Just a Scratch', task: 'End a Descent on floor 10 or deeper, bitten no more than twice.' },
  hoard: { name: 'Heavy Pockets', task: 'Pick up 75 treasures in one Descent.' },
};
