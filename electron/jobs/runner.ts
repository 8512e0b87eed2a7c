import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Problem } from '../../games/core/problem';
import type { JobMessage, JobName, JobRequest, JobResult } from './jobs';

export interface JobOptions {
  /** Names the job for `cancel`. A job without one always runs to its end. */
  readonly ticket?: string;
  readonly onProgress?: (progress: unknown) => void;
}

/** Runs each job on a thread of its own, so that cancelling one is ending its thread. */
export class JobRunner {
  private readonly running = new Set<Promise<unknown>>();
  private readonly cancellable = new Map<string, Worker>();

  constructor(private readonly workerPath: string) {}

  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    { ticket, onProgress }: JobOptions = {},
  ): Promise<JobResult<Name>> {
    const worker = new Worker(this.workerPath, { workerData: { name, request } });
    if (ticket !== undefined) this.cancellable.set(ticket, worker);
    const job = new Promise<JobResult<Name>>((resolve, reject) => {
      worker.on('message', (message: JobMessage) => {
        if ('progress' in message) onProgress?.(message.progress);
        else if ('result' in message) resolve(message.result as JobResult<Name>);
        else reject(new Problem(message.problem.code, message.problem.values));
      });
      worker.once('error', reject);
      worker.once('exit', () => reject(new Problem('cancelled')));
    });
    this.running.add(job);
    try {
      return await job;
    } finally {
      this.running.delete(job);
      if (ticket !== undefined) this.cancellable.delete(ticket);
    }
  }

  cancel(ticket: string): void {
    void this.cancellable.get(ticket)?.terminate();
  }

  /** Cancels what may be cancelled, then waits for the rest and for whoever awaits them. */
  async finish(): Promise<void> {
    for (const ticket of this.cancellable.keys()) this.cancel(ticket);
    do {
      await Promise.allSettled(this.running);
      await setImmediate();
    } while (this.running.size > 0);
  }
}
