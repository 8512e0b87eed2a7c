import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { registerGamesAndTexts } from '../../games';
import { Problem, toProblemData } from '../../games/core/problem';
import { registerRecords } from '../services/archive/game-records';
import { BACKENDS } from '../games';
import { type JobLoaders, shellJobs } from '../services/jobs/jobs';
import type { JobMessage } from '../services/jobs/runner';

registerGamesAndTexts();
registerRecords(BACKENDS);

const send = (message: JobMessage): void => parentPort?.postMessage(message);
const loaders: JobLoaders[] = [shellJobs, ...BACKENDS.map(({ jobs = {} }) => jobs)];

for await (const [{ name, request }] of on(parentPort!, 'message') as AsyncIterable<
  [{ name: string; request: never }]
>) {
  try {
    const job = await loaders.find((jobs) => name in jobs)![name]!();
    send({ result: await job(request, (progress) => send({ progress })) });
  } catch (error) {
    // Rethrown, so that the runner gets the error with its stack.
    if (!(error instanceof Problem)) throw error;
    send({ problem: toProblemData(error) });
  }
}
