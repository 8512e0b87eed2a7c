import { expect, test } from 'vitest';
import { ACTIVITIES, setupOf } from './draft';
import { changeDraft, chooseActivity, useMazeMenu } from './menu-state';

test.each(ACTIVITIES.filter((activity) => activity !== 'key'))(
  'a key from Enter key does not decide the maze of %s',
  (activity) => {
    chooseActivity('key');
    changeDraft({ key: 'derby' });
    chooseActivity(activity);
    expect(setupOf(useMazeMenu.getState().draft, activity).keyChosen).toBe(false);
    useMazeMenu.setState(useMazeMenu.getInitialState());
  },
);
