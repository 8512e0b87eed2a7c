import { keepPreviousData, type Query, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Notices, ReplyOf, RequestOf, WindowChannel } from '../../../electron/contract/contract';
import { type RequestArguments, unwrap } from '../ipc';

export interface TrackedReply<Value> {
  readonly value: Value;
  readonly tables: readonly string[];
}

export const queryClient = new QueryClient({
  // A reply stays valid until the main process reports a change, and no network is involved.
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: 'always' } },
});

/** Refetches the visible queries that read one of these tables, and drops the cached ones that did. */
export async function invalidate(changed: Notices['changed']): Promise<void> {
  const predicate = ({ state }: Query): boolean => {
    // A query in flight may have been answered just before the change.
    const tables = (state.data as TrackedReply<unknown> | undefined)?.tables;
    return changed === 'everything' || !tables || tables.some((table) => changed.includes(table));
  };
  queryClient.removeQueries({ predicate, type: 'inactive' });
  await queryClient.cancelQueries({ predicate });
  await queryClient.invalidateQueries({ predicate });
}

const valueOf = <Value>({ value }: TrackedReply<Value>): Value => value;

interface DataOptions {
  /** Keeps the last reply on show while the next is on its way, so that turning a page neither flickers nor drops the focus. */
  readonly paged?: boolean;
  /** Forgets the reply as soon as nothing shows it. */
  readonly large?: boolean;
  /** While false, nothing is requested. */
  readonly enabled?: boolean;
}

/** The one way for a screen to get stored data. Give the result to `DataStatus`, which shows a wait or a failure. */
export function useData<Name extends WindowChannel>(
  channel: Name,
  ...[request, options]: [...RequestArguments<Name>, options?: DataOptions]
): UseQueryResult<ReplyOf<Name>> {
  return useQuery({
    queryKey: [channel, request],
    queryFn: async (): Promise<TrackedReply<ReplyOf<Name>>> =>
      unwrap(await window.arcade.ask(channel, request as RequestOf<Name>)),
    select: valueOf,
    enabled: (options as DataOptions | undefined)?.enabled,
    ...((options as DataOptions | undefined)?.large && { gcTime: 0 }),
    placeholderData: (options as DataOptions | undefined)?.paged ? keepPreviousData : undefined,
  });
}
