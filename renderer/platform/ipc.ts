import type { Answer, Bridge, ReplyOf, RequestOf, WindowChannel } from '../../electron/contract/contract';
import { Problem } from '../../games/core/problem';

declare global {
  interface Window {
    readonly arcade: Bridge<File>;
  }
}

export type RequestArguments<Name extends WindowChannel> =
  undefined extends RequestOf<Name> ? [] : [request: RequestOf<Name>];

export function unwrap<Value>(answer: Answer<Value>): Exclude<Answer<Value>, { problem: unknown }> {
  if ('problem' in answer) throw new Problem(answer.problem.code, answer.problem.values);
  return answer;
}

/** Rejects with a Problem. One that nobody catches is shown to the player, so `void ask(…)` is safe. */
export async function ask<Name extends WindowChannel>(
  channel: Name,
  ...[request]: RequestArguments<Name>
): Promise<ReplyOf<Name>> {
  return unwrap(await window.arcade.ask(channel, request as RequestOf<Name>)).value;
}

/**
 * Follows a job in the main process. `start` makes the request, with the ticket that it is given.
 * Aborting cancels the job, and then the promise rejects with the `cancelled` Problem, which nobody need catch.
 */
export async function runJob<Result, Progress = never>(
  start: (ticket: string) => Promise<Result>,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Result> {
  const ticket = crypto.randomUUID();
  const cancel = (): void => void ask('jobs.cancel', { ticket });
  const stopListening = window.arcade.listen('progress', (notice) => {
    if (notice.ticket === ticket && !signal.aborted) onProgress?.(notice.progress as Progress);
  });
  try {
    if (signal.aborted) throw new Problem('cancelled');
    signal.addEventListener('abort', cancel);
    const result = await start(ticket);
    if (signal.aborted) throw new Problem('cancelled');
    return result;
  } finally {
    signal.removeEventListener('abort', cancel);
    stopListening();
  }
}
