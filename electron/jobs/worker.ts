import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { GAMES } from '../../games';
import { Problem, toProblemData } from '../../games/core/problem';
import { registerGames } from '../../games/core/registry';
import { registerRecords } from '../archive/game-records';
import { BACKENDS } from '../games';
import { type JobLoaders, shellJobs } from './jobs';
import type { JobMessage } from './runner';

registerGames(GAMES);
registerRecords(BACKENDS);

const [{ name, request }] = (await once(parentPort!, 'message')) as [{ name: string; request: never }];
const send = (message: JobMessage): void => parentPort?.postMessage(message);
const loaders: JobLoaders[] = [shellJobs, ...BACKENDS.map(({ jobs = {} }) => jobs)];

try {
  const job = await loaders.find((jobs) => name in jobs)![name]!();
  send({ result: await job(request, (progress) => send({ progress })) });
} catch (error) {
  // A fault that is left uncaught reaches the runner with its stack.
  if (!(error instanceof Problem)) throw error;
  send({ problem: toProblemData(error) });
}
