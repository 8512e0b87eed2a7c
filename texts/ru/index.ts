import type { Catalogue } from '../catalogue';
import { cli } from '../en/cli';
import { solver } from '../en/solver';
import { blockout } from './blockout';
import { campaign } from './campaign';
import { editor } from './editor';
import { maze } from './maze';
import { problems } from './problems';
import { shell } from './shell';
import { so_long } from './so_long';

export const ru: Catalogue = {
  ...shell,
  // The command line stays in English, but the random map dialog shows this one text too.
  cli: { ...cli, badKey: 'В ключе должно быть от 1 до 32 символов.' },
  problems,
  so_long,
  campaign,
  solver,
  editor,
  blockout,
  maze,
};
