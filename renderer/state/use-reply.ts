import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { ReplyOf, WindowChannel } from '../../electron/ipc/contract';
import { ask, type RequestArguments } from './ipc';

const useRevision = create<number>(() => 0);

/** Call after changing stored data: every `useReply` asks again. */
export function refresh(): void {
  useRevision.setState((revision) => revision + 1, true);
}

/** The reply to a request of plain JSON, or undefined until it arrives. */
export function useReply<Name extends WindowChannel>(
  channel: Name,
  ...request: RequestArguments<Name>
): ReplyOf<Name> | undefined {
  const revision = useRevision();
  const question = JSON.stringify(request);
  const [answered, setAnswered] = useState<{ question: string; reply: ReplyOf<Name> }>();
  useEffect(() => {
    let wanted = true;
    void ask(channel, ...(JSON.parse(question) as RequestArguments<Name>)).then((reply) => {
      if (wanted) setAnswered({ question, reply });
    });
    return () => {
      wanted = false;
    };
  }, [channel, question, revision]);
  return answered?.question === question ? answered.reply : undefined;
}

/** Keeps the last reply on show while the next is on its way, so that turning a page neither flickers nor drops the focus. */
export function useLatest<Reply>(reply: Reply | undefined): Reply | undefined {
  const [latest, setLatest] = useState(reply);
  if (reply !== undefined && reply !== latest) setLatest(reply);
  return reply ?? latest;
}
