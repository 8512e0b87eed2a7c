import { MAX_PASTED_LENGTH } from '../../games/core/message-text';
import { ask, runJob } from '../data/ipc';
import { play } from '../navigation/launch';
import { showModal } from '../navigation/modals';
import { useNavigation } from '../navigation/places';
import { ChallengeDialog } from './challenge-dialog';

let reading: AbortController | undefined;

/** Opens the message or the code in a text, or with null in the clipboard. Pasting again, or going elsewhere, gives it up. */
export async function openChallenge(pasted: string | null): Promise<void> {
  reading?.abort();
  const own = (reading = new AbortController());
  const stopWatching = useNavigation.subscribe(() => own.abort());
  // One character past the limit is enough to be refused.
  const text = pasted && pasted.slice(0, MAX_PASTED_LENGTH + 1);
  const read = await runJob((ticket) => ask('friends.read', { ticket, text }), own.signal).finally(stopWatching);
  if ('sender' in read) showModal('challenge', (close) => <ChallengeDialog received={read} onClose={close} />);
  else play(read);
}
