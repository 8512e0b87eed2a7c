export const rush = {
  name: 'Rush',
  goal: 'Grab the most gems, and knock them out of the others with boxes, ice and shoves.',
  action: 'Shove',
};
