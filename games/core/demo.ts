import type { Setup } from './game';
import type { InputSource } from './input';

/** A setup, and a bot that plays it well. */
export interface Demo<Level = unknown, State = unknown> {
  readonly setup: Setup;
  readonly title: string;
  readonly bot: InputSource<Level, State>;
}
