import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { Problem, type ProblemData, toProblemData } from '../../../games/core/problem';
import { describeError, type Log } from '../../system/log';
import type { JobName, JobRequest, JobResult } from './jobs';
import { Threads } from './threads';

export type JobMessage =
  { readonly progress: unknown } | { readonly result: unknown } | { readonly problem: ProblemData };

export interface JobOptions {
  /** Names the job for `cancel`. */
  readonly ticket?: string;
  /** Never ended by force, and awaited on quitting. A job on an imported file may be essential only if it can be asked to stop. */
  readonly essential?: boolean;
  /** Nobody waits for it, so it neither takes the spare thread nor leaves one. */
  readonly background?: boolean;
  readonly onProgress?: (progress: unknown) => void;
}

interface Job extends JobOptions {
  readonly result: Promise<unknown>;
  cancel(): void;
}

/** Gives each job a thread to itself while it runs, so that cancelling one is ending its thread. */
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

  /** Starts a spare thread, for a job that is about to come. */
  getReady(): void {
    if (!this.finishing) this.threads.keepSpare();
  }

  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    if (this.finishing && !options.essential) throw new Problem('cancelled');
    const worker = options.background ? this.threads.start() : this.threads.take();
    let isReusable = !options.background;
    const cancel = (): void => {
      isReusable = false;
      void worker.terminate();
    };
    const job = { ...options, result: this.resultOf(worker, name, request, options), cancel };
    this.running.add(job);
    try {
      const result = await job.result;
      if (isReusable && !this.finishing) this.threads.giveBack(worker);
      else cancel();
      return result;
    } catch (error) {
      cancel();
      throw error;
    } finally {
      this.running.delete(job);
    }
  }

  /** Runs work on this thread under a ticket. Cancelling the ticket aborts its signal. */
  async runCancellable<Result>(ticket: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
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

  /** Cancels every job that is not essential. */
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

  private resultOf<Name extends JobName>(
    worker: Worker,
    name: Name,
    request: JobRequest<Name>,
    options: JobOptions,
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const onMessage = (message: JobMessage): void => {
        if ('progress' in message) return options.onProgress?.(message.progress);
        worker.off('message', onMessage).off('error', onError).off('exit', onExit);
        if ('result' in message) resolve(message.result as JobResult<Name>);
        else reject(new Problem(message.problem.code, message.problem.values));
      };
      const onError = (error: unknown): void => {
        this.log.error(`The job ${name} failed: ${describeError(error)}`);
        reject(new Problem('unexpected', toProblemData(error).values));
      };
      const onExit = (): void => reject(new Problem('cancelled'));
      worker.on('message', onMessage).on('error', onError).on('exit', onExit);
      worker.postMessage({ name, request });
    });
  }
}
