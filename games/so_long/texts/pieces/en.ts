export const pieces = {
  title: 'Enemies and special tiles',
  turns:
    'You move, then every enemy takes one step. Nothing is left to chance, and if you are caught, undo takes the turn back. Where there are several exits, any of them wins.',
  trap: 'Catches you if you enter it. Enemies keep out of it.',
  'patrol-h': 'Walks left and right, and turns round when blocked.',
  'patrol-v': 'Walks up and down, and turns round when blocked.',
  wanderer: 'Walks straight on. When blocked it tries its left, then its right, then back.',
  chaser: 'Steps toward you: sideways if it can, or else up or down. Walls can hold it.',
  ice: 'You slide on, all in one move, until you leave the ice or meet something solid.',
  key: 'Step on it to take it. It opens any one gate.',
  gate: 'Solid until you walk into it with a key. Then it stays open.',
  box: 'Push it one tile at a time. It blocks enemies, and fills a trap for good.',
  portal: 'Puts you on its twin. Enemies cannot follow.',
  threat:
    'This mark shows where an enemy will step next. A chaser aims after you move, so its mark is certain only if you wait.',
  wait: 'Wait to let the enemies step while you stand still. It counts as one move.',
};
