import type { Message } from '../../formats/challenge';
import type { Received } from '../../contract/replies';
import { describeError } from '../../system/log';
import { entrantOf, entrantOfRun } from '../../storage/queries/meetings';
import type { Context } from '../context/context';
import { keepReplay } from './keep-replay';

type Keeper = Pick<Context, 'queries' | 'database' | 'log'>;

function keepSender(keeper: Keeper, { claim, run }: Message): Pick<Received, 'sender' | 'run'> {
  const { queries, database, log } = keeper;
  if (run) {
    const kept = keepReplay(keeper, run);
    return { sender: entrantOfRun(kept)!, run: kept };
  }
  try {
    if (!queries.runs.find(claim.id)) database.durably(() => queries.claims.add(claim));
  } catch (error) {
    log.error(`A claim was not stored: ${describeError(error)}`);
  }
  const known = queries.meetings.entrant(claim.id, claim.setup);
  return { sender: known ?? entrantOf(claim, 'claim'), run: known && queries.runs.find(claim.id) };
}

/** Stores what a message brings, once. What is known here of a run counts for more than what a message says of it. */
export function receiveMessage(keeper: Keeper, message: Message): Received {
  const { claim, answers } = message;
  const { setup, title } = claim;
  const kept = keepSender(keeper, message);
  if (!answers) return { setup, title, ...kept, answered: null };
  const known = keeper.queries.meetings.entrant(answers.id, setup);
  return { setup, title, ...kept, answered: known ?? entrantOf({ ...claim, ...answers }, 'claim') };
}
