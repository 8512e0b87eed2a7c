import { blockout } from './blockout';
import { cli } from './cli';
import { campaign } from './campaign';
import { editor } from './editor';
import { solver } from './solver';
import { maze } from './maze';
import { problems } from './problems';
import { shell } from './shell';
import { so_long } from './so_long';

export const en = { ...shell, cli, problems, so_long, campaign, solver, editor, blockout, maze };
