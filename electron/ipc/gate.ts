import type { IpcMainInvokeEvent, WebContents } from 'electron';
import { Problem, toProblemData } from '../../games/core/problem';
import { APP_URL } from '../app/protocol';
import { describeError, type Log } from '../log';
import { type Answer, type Channel, contract, type ReplyOf, type RequestOf } from './contract';

export type Handlers = {
  readonly [Name in Channel]: (request: RequestOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};

/** The handlers of the channels whose names begin with `Group`. */
export type HandlersOf<Group extends string> = Pick<Handlers, Extract<Channel, `${Group}.${string}`>>;

export type Gate = (event: IpcMainInvokeEvent, channel: unknown, request: unknown) => Promise<Answer<unknown>>;

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}

/** The one way in from the window: it checks the sender, parses the request, and turns failures into answers. */
export function gateFor(contents: WebContents, handlers: Handlers, log: Log): Gate {
  return async (event, channel, request) => {
    const frame = event.senderFrame;
    const name = typeof channel === 'string' ? channel.slice(0, 64) : typeof channel;
    try {
      const fromShell = event.sender === contents && frame?.parent === null && frame.url === APP_URL;
      if (!fromShell || !isChannel(channel)) throw new Problem('bad-request', { channel: name });
      const parsed = contract[channel].request.safeParse(request);
      if (!parsed.success) throw new Problem('bad-request', { channel: name });
      return { value: await handlers[channel](parsed.data as never) };
    } catch (error) {
      const problem = toProblemData(error);
      if (problem.code !== 'cancelled') {
        log.error(`${name}: ${error instanceof Problem ? error.message : describeError(error)}`);
      }
      return { problem };
    }
  };
}
