import type { IpcMainInvokeEvent } from 'electron';
import { Problem, toProblemData } from '../../../games/core/problem';
import type { Basics } from '../context/context';
import { APP_URL } from '../window/protocol';
import { notify } from '../window/window';
import { describeError } from '../../system/log';
import { ChangedTables } from './changes';
import type { ChannelSpec } from '../../contract/channel';
import type { Answer, Channel, ReplyOf, RequestOf } from '../../contract/contract';

type Handlers = {
  readonly [Name in Channel]: (request: RequestOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};
/** The handlers of the channels whose names begin with `Group`. */
export type HandlersOf<Group extends string> = Pick<Handlers, Extract<Channel, `${Group}.${string}`>>;

/** A channel's schema, and the handler of a request that has passed it. */
export interface Route {
  readonly request: { safeParse(request: unknown): { readonly success: boolean; readonly data?: unknown } };
  readonly handle: (request: never) => unknown;
}
export type Routes = ReadonlyMap<string, Route>;

export function routes<Name extends Channel>(
  channels: Readonly<Record<Name, ChannelSpec>>,
  handlers: Pick<Handlers, NoInfer<Name>>,
): Routes {
  return new Map(
    (Object.keys(channels) as Name[]).map((name) => [name, { ...channels[name], handle: handlers[name] }]),
  );
}

export function joinRoutes(parts: readonly Routes[]): Routes {
  const entries = parts.flatMap((part) => [...part]);
  const all = new Map(entries);
  if (all.size < entries.length) throw new Error('Two channels have one name');
  return all;
}

type Gate = (event: IpcMainInvokeEvent, channel: unknown, request: unknown) => Promise<Answer<unknown>>;

/** The one way in from the window: it checks the sender, parses the request, and turns failures into answers. */
export function gateFor(
  { window, queries: { sql }, log }: Basics,
  routeOf: (channel: string) => Promise<Route | undefined>,
): Gate {
  const contents = window.webContents;
  const changes = new ChangedTables((tables) => notify(window, 'changed', tables));
  sql.onTablesChanged = (tables) => changes.add(tables);

  return async (event, channel, request) => {
    const frame = event.senderFrame;
    const name = typeof channel === 'string' ? channel.slice(0, 64) : typeof channel;
    const { writes } = changes;
    try {
      const fromShell = event.sender === contents && frame?.parent === null && frame.url === APP_URL;
      const route = fromShell ? await routeOf(name) : undefined;
      const parsed = route?.request.safeParse(request);
      if (!route || !parsed?.success) throw new Problem('bad-request', { channel: name });
      const { result, tables } = sql.trackReads(() => route.handle(parsed.data as never));
      return { value: await result, tables };
    } catch (error) {
      const problem = toProblemData(error);
      if (problem.code !== 'cancelled') {
        log.error(`${name}: ${error instanceof Problem ? error.message : describeError(error)}`);
      }
      return { problem };
    } finally {
      if (changes.writes !== writes) changes.flush();
    }
  };
}
