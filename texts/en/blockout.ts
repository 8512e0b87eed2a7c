export const blockout = {
  congratulations: {
    1: 'Wall down!',
    2: 'Smashing!',
    3: 'Clean sweep!',
    4: 'Pure rubble!',
    5: 'Magnificent!',
    6: 'Rock solid!',
    7: 'Demolished!',
    8: 'What a sculptor!',
    9: 'Unstoppable!',
    10: 'Marble-ous!',
  },
};
