import type { Message } from '../../formats/challenge';
import type { Received } from '../../contract/replies';
import { describeError } from '../../system/log';
import { levelScoreOf, levelScoreOfRun } from '../../storage/queries/level-scores';
import type { Context } from '../context/context';
import { keepReplay } from './keep-replay';

type Keeper = Pick<Context, 'queries' | 'database' | 'log'>;

function keepSender(keeper: Keeper, { claim, run }: Message): Pick<Received, 'sender' | 'run'> {
  const { queries, database, log } = keeper;
  if (run) {
    const kept = keepReplay(keeper, run);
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

/** Stores what a message brings, once. What is known here of a run counts for more than what a message says of it. */
export function receiveMessage(keeper: Keeper, message: Message): Received {
  const { claim, answers } = message;
  const { setup, title } = claim;
  const kept = keepSender(keeper, message);
  if (!answers) return { setup, title, ...kept, answered: null };
  const known = keeper.queries.levelScores.find(answers.id, setup);
  return { setup, title, ...kept, answered: known ?? levelScoreOf({ ...claim, ...answers }, 'claim') };
}
