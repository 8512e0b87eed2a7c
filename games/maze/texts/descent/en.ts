export const descent = {
  name: 'Descent',
  about: 'Down through the dark, while the lantern lasts',
};
