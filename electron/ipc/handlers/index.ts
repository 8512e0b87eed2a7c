import type { Context } from '../../app/context';
import type { Handlers } from '../gate';
import { appHandlers } from './app';
import { dataHandlers } from './data';
import { editorHandlers } from './editor';
import { mapHandlers } from './maps';
import { mazeHandlers } from './maze';
import { parHandlers } from './par';
import { playerHandlers } from './players';
import { reportHandlers } from './report';
import { runHandlers } from './runs';
import { scoreHandlers } from './scores';

export function createHandlers(context: Context): Handlers {
  return {
    ...appHandlers(context),
    ...playerHandlers(context),
    ...runHandlers(context),
    ...scoreHandlers(context),
    ...dataHandlers(context),
    ...mapHandlers(context),
    ...editorHandlers(context),
    ...mazeHandlers(context),
    ...parHandlers(context),
    ...reportHandlers(context),
  };
}
