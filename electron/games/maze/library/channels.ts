import * as z from 'zod/mini';
import type { ProblemData } from '../../../../games/core/problem';
import { replies } from '../../../contract/channel';
import { fields, level, nothing, text, title, whole } from '../../../contract/schemas';

export interface ContestMaze {
  /** The hash of its level. */
  readonly id: string;
  readonly name: string;
  readonly level: string;
}

export interface ContestPage {
  readonly mazes: readonly ContestMaze[];
  readonly page: number;
  readonly pages: number;
}

export interface ContestImport {
  readonly added: number;
  readonly known: number;
  /** The maze, where one file was opened. */
  readonly lone: ContestMaze | null;
  /** Of all the mazes that were read, new or known. */
  readonly ids: readonly string[];
  readonly refusals: readonly { readonly file: string; readonly problem: ProblemData }[];
}

export const libraryChannels = {
  'contests.list': replies<ContestPage>()(fields({ search: title, page: whole(0, 1e6) })),
  'contests.open': replies<ContestImport>()(nothing),
  'contests.openFolder': replies<ContestImport & { readonly name: string }>()(nothing),
  'contests.add': replies<{ readonly maze: ContestMaze; readonly isNew: boolean }>()(
    fields({ name: title.check(z.minLength(1)), level }),
  ),
  'contests.remove': replies<void>()(fields({ id: text(64) })),
};

type Channels = typeof libraryChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
