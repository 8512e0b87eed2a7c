import { flushSync } from 'react-dom';
import { MAX_PASTED_LENGTH } from '../../../games/core/challenges/message-text';
import { ask, runJob } from '../../platform/ipc';
import { play } from '../../play/launch';
import { showModal } from '../../platform/navigation/modals';
import { useNavigation } from '../../platform/navigation/places';
import { ChallengeDialog } from './challenge-dialog';

let reading: AbortController | undefined;

/** Cancels the challenge that is being opened, if any. Its `openChallenge` rejects with the `cancelled` Problem. */
export function stopReading(): void {
  reading?.abort();
}

/**
 * Opens the message or the code in a text, or with null in the clipboard. Pasting again, or going elsewhere, cancels
 * it. A dialog that asked must close in `onRead`, or it would keep the focus from the next.
 */
export async function openChallenge(pasted: string | null, onRead?: () => void): Promise<void> {
  stopReading();
  const own = (reading = new AbortController());
  const stopWatching = useNavigation.subscribe(() => own.abort());
  // One character past the limit is enough to be refused.
  const text = pasted && pasted.slice(0, MAX_PASTED_LENGTH + 1);
  const read = await runJob((ticket) => ask('friends.read', { ticket, text }), own.signal).finally(stopWatching);
  if (onRead) flushSync(onRead);
  if ('sender' in read) showModal('challenge', (close) => <ChallengeDialog received={read} onClose={close} />);
  else play(read);
}
