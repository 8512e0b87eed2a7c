import { expect, test } from 'vitest';
import { MODES, setupOf } from './draft';
import { changeDraft, chooseMode, useMazeMenu } from './menu-state';

test.each(MODES.filter((mode) => mode !== 'key'))('a key from Enter key does not decide the maze of %s', (mode) => {
  chooseMode('key');
  changeDraft({ key: 'derby' });
  chooseMode(mode);
  expect(setupOf(useMazeMenu.getState().draft, mode).keyChosen).toBe(false);
  useMazeMenu.setState(useMazeMenu.getInitialState());
});
