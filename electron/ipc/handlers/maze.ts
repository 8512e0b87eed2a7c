import type { Context } from '../../app/context';
import { saveAs } from '../../app/files';
import type { HandlersOf } from '../gate';
import { watchedBy } from './par';

export function mazeHandlers(context: Context): HandlersOf<'maze'> {
  return {
    'maze.tournament': ({ ticket, ...request }) => context.jobs.run('tournament', request, watchedBy(context, ticket)),
    'maze.export': ({ name, kind, bytes }) => saveAs(context.window, name, kind, () => bytes),
  };
}
