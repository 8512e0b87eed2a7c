import type * as z from 'zod/mini';

export interface ChannelSpec<Schema extends z.ZodMiniType = z.ZodMiniType, Reply = unknown> {
  readonly request: Schema;
  /** Carries the type only. */
  readonly reply?: Reply;
}

export function replies<Reply>(): <Schema extends z.ZodMiniType>(request: Schema) => ChannelSpec<Schema, Reply> {
  return (request) => ({ request });
}
