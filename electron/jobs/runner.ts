import { setImmediate } from 'node:timers/promises';
import { Problem, type ProblemData, toProblemData } from '../../games/core/problem';
import { describeError, type Log } from '../log';
import type { JobName, JobRequest, JobResult } from './jobs';
import { Threads } from './threads';

export type JobMessage =
  { readonly progress: unknown } | { readonly result: unknown } | { readonly problem: ProblemData };

export interface JobOptions {
  /** Names the job for `cancel`. */
  readonly ticket?: string;
  /** Never ended by force, and waited for at the end. What a file asks for may be so only if it can be asked to stop. */
  readonly essential?: boolean;
  readonly onProgress?: (progress: unknown) => void;
}

interface Job extends JobOptions {
  readonly result: Promise<unknown>;
  cancel(): void;
}

/** Runs each job on a thread of its own, so that cancelling one is ending its thread. */
export class JobRunner {
  private readonly running = new Set<Job>();
  private readonly threads: Threads;
  private finishing = false;

  constructor(
    workerPath: string,
    private readonly log: Log,
  ) {
    this.threads = new Threads(workerPath);
  }

  /** Says that someone will soon be waiting for a job. */
  getReady(): void {
    if (!this.finishing) this.threads.keepSpare();
  }

  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    if (this.finishing && !options.essential) throw new Problem('cancelled');
    const worker = this.threads.take();
    worker.postMessage({ name, request });
    const result = new Promise<JobResult<Name>>((resolve, reject) => {
      worker.on('message', (message: JobMessage) => {
        if ('progress' in message) options.onProgress?.(message.progress);
        else if ('result' in message) resolve(message.result as JobResult<Name>);
        else reject(new Problem(message.problem.code, message.problem.values));
      });
      worker.once('error', (error) => {
        this.log.error(`The job ${name} failed: ${describeError(error)}`);
        reject(new Problem('unexpected', toProblemData(error).values));
      });
      worker.once('exit', () => reject(new Problem('cancelled')));
    });
    const job = { ...options, result, cancel: () => void worker.terminate() };
    this.running.add(job);
    try {
      return await result;
    } finally {
      this.running.delete(job);
    }
  }

  /** For work that needs no thread of its own. It is cancelled as a job is, and hears of that by its signal. */
  async attend<Result>(ticket: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    if (this.finishing) throw new Problem('cancelled');
    const controller = new AbortController();
    const job = { ticket, result: work(controller.signal), cancel: () => controller.abort() };
    this.running.add(job);
    try {
      return await job.result;
    } finally {
      this.running.delete(job);
    }
  }

  cancel(ticket: string): void {
    for (const job of this.running) if (job.ticket === ticket) job.cancel();
  }

  /** Spares the essential ones. */
  cancelAll(): void {
    for (const job of this.running) if (!job.essential) job.cancel();
  }

  /** Cancels what may be cancelled, then waits for the rest and for whoever awaits them. */
  async finish(): Promise<void> {
    this.finishing = true;
    this.threads.dropSpare();
    this.cancelAll();
    const essentials = (): Promise<unknown>[] =>
      [...this.running].filter((job) => job.essential).map((job) => job.result);
    do {
      await Promise.allSettled(essentials());
      await setImmediate();
    } while (essentials().length > 0);
  }
}
