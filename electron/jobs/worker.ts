import { parentPort, workerData } from 'node:worker_threads';
import { toProblemData } from '../../games/core/problem';
import { type JobMessage, type JobName, jobs } from './jobs';

const { name, request } = workerData as { name: JobName; request: never };
const send = (message: JobMessage): void => parentPort?.postMessage(message);

try {
  const job: (request: never, report: (progress: unknown) => void) => unknown = await jobs[name]();
  send({ result: await job(request, (progress) => send({ progress })) });
} catch (error) {
  send({ problem: toProblemData(error) });
}
