export const input = {
  otherGame: 'That code is for {{game}}. To play it, choose “{{button}}” on the first screen.',
};
