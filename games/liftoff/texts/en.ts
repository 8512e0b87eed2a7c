export const en = {
  name: 'Liftoff',
  tagline: 'Press until nothing is left',
  resultHeading: 'We have liftoff!',
  padHelp: 'The D-pad counts.',
  board: 'Version {{version}}, key {{key}}',
  left: 'Left',
  count: 'Count',
  trophies: { launched: { name: 'Launched', task: 'Finish a sprint.' } },
  match: { points: 'Points', time: 'Time' },
};
