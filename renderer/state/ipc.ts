import type { Answer, Bridge, ReplyOf, RequestOf, WindowChannel } from '../../electron/ipc/contract';
import { Problem } from '../../games/core/problem';

declare global {
  interface Window {
    readonly arcade: Bridge<File>;
  }
}

export type RequestArguments<Name extends WindowChannel> =
  undefined extends RequestOf<Name> ? [] : [request: RequestOf<Name>];

export function unwrap<Value>(answer: Answer<Value>): Value {
  if ('problem' in answer) throw new Problem(answer.problem.code, answer.problem.values);
  return answer.value;
}

/** Rejects with a Problem. One that nobody catches is shown to the player, so `void ask(…)` is safe. */
export async function ask<Name extends WindowChannel>(
  channel: Name,
  ...[request]: RequestArguments<Name>
): Promise<ReplyOf<Name>> {
  return unwrap(await window.arcade.ask(channel, request as RequestOf<Name>));
}
