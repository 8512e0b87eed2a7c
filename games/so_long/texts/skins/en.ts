export const skins = {
  of: 'Skin of {{name}}',
  about:
    'Dress these maps in your own square .xpm or .png sprites, up to {{limit}} pixels a side. A skin changes no score.',
  part: 'Part',
  picture: 'Picture for: {{part}}',
  ours: 'Our art',
  add: 'Add pictures',
  guess: 'Guess again',
  clear: 'Use our art',
  refused: 'Not used',
  noneFound: 'There is no .xpm or .png file below that folder.',
  tooMany: 'That folder has too many pictures. The first {{number}} were read.',
  faults: {
    unreadable: 'the file cannot be read',
    'file-too-large': 'the file is larger than {{limit}} MiB',
    'too-large': 'it is {{width}} × {{height}} pixels, and a side may have {{limit}} at most',
    'not-square': 'it is {{width}} × {{height}} pixels, which is not a square',
    'not-a-picture': 'it is neither XPM nor PNG',
    'cut-short': 'it is damaged or cut short',
    'bad-colour': '“{{colour}}” is not a colour',
    'bad-pixel': 'the pixel in row {{row}}, column {{column}} is missing or has no colour',
  },
};
