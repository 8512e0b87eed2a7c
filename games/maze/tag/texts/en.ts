export const tag = {
  name: 'Tag',
  goal: 'Carry the lantern to score, and catch whoever has it.',
  action: 'Dash, or blind with the lantern',
};
