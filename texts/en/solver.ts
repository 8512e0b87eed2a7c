export const solver = {
  description: 'find the fewest moves that win So Long maps',
  files: 'the .ber files to solve',
  budget: 'the time to spend on each map, in milliseconds',
  badBudget: 'Use a whole number of milliseconds, such as 2000.',
  json: 'print one JSON object per file',
  par: '{{file}}: par {{moves}}, proven in {{ms}} ms',
  bestKnown: '{{file}}: best known {{moves}}, and no fewer than {{lowerBound}}, after {{ms}} ms',
};
