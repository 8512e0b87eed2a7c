import type { Message } from '../../formats/challenge';
import type { Received } from '../../contract/replies';
import { describeError } from '../../system/log';
import { levelScoreOf, levelScoreOfRun } from '../../storage/queries/level-scores';
import type { Context } from '../context/context';
import { keepReplay } from './keep-replay';

type Stores = Pick<Context, 'queries' | 'database' | 'log'>;

function keepSender(stores: Stores, { claim, run }: Message): Pick<Received, 'sender' | 'run'> {
  const { queries, database, log } = stores;
  if (run) {
    const kept = keepReplay(stores, run);
    return { sender: levelScoreOfRun(kept)!, run: kept };
  }
  try {
    if (!queries.runs.find(claim.id)) database.durably(() => queries.claims.add(claim));
  } catch (error) {
    log.error(`A claim was not stored: ${describeError(error)}`);
  }
  const known = queries.levelScores.find(claim.id, claim.setup);
  return { sender: known ?? levelScoreOf(claim, 'claim'), run: known && queries.runs.find(claim.id) };
}

/** Stores a message's run or claim, once. A run that is stored here already overrides what the message says of it. */
export function receiveMessage(stores: Stores, message: Message): Received {
  const { claim, answers } = message;
  const { setup, title } = claim;
  const kept = keepSender(stores, message);
  if (!answers) return { setup, title, ...kept, answered: null };
  const known = stores.queries.levelScores.find(answers.id, setup);
  return { setup, title, ...kept, answered: known ?? levelScoreOf({ ...claim, ...answers }, 'claim') };
}
