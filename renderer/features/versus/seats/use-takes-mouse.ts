import { useEffect, useState } from 'react';
import type { RevisionId } from '../../../../games/core/game';
import { loadModule } from '../../../play/mode/frontend';

/** Whether a race can be played with the mouse. False until the game has loaded, which the screen does not wait for. */
export function useTakesMouse(race: RevisionId | undefined): boolean {
  const [taker, setTaker] = useState<RevisionId>();
  useEffect(() => {
    if (race) void loadModule(race).then(({ match }) => match.takesMouse && setTaker(race));
  }, [race]);
  return race !== undefined && taker === race;
}
