import { Problem } from '../../../../games/core/problem';
import type { FloorPlan } from '../../../../games/maze/escape/rules/floor-plan';
import { isBotName } from '../../../../games/maze/escape/bots/bots';
import { planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf } from '../../../../games/maze/lab/arena';
import type { OutsideWalk } from '../../../../games/maze/lab/route';
import { t } from '../../../../games/text/translate';
import type { Context } from '../../../services/context/context';
import { notify } from '../../../services/window/window';
import { routes, type Routes } from '../../../services/ipc/gate';
import { describeError } from '../../../system/log';
import { BotForm } from './bot-form';
import { BotList } from './bot-list';
import { labChannels } from './channels';
import { Pane } from './pane';
import { runOwnBot } from './walk';

export interface Lab {
  readonly routes: Routes;
  /** Throws `cancelled` if the signal stops it. A bot that has been removed ends as `failed`. */
  readonly walk: (botId: string, plan: FloorPlan, signal: AbortSignal) => Promise<OutsideWalk>;
  readonly nameOf: (botId: string) => string | undefined;
}

export function startLab({ window, dataFolder, jobs, log }: Context): Lab {
  const list = new BotList(dataFolder, {
    // The bot list is a file, so there is no table to name in the notice.
    changed: () => notify(window, 'changed', 'everything'),
    setAside: (file) => {
      const warning = { code: 'unexpected', values: { cause: t('maze.lab.errors.damaged', { file }) } };
      log.error(`The list of bots was damaged, and is kept as ${file}`);
      notify(window, 'warning', warning);
    },
  });
  const form = new BotForm(window, list);
  const walk: Lab['walk'] = (botId, plan, signal) => runOwnBot(list.find(botId) ?? null, plan, signal);

  let running: { readonly ticket: string; panes: readonly Pane[] } | undefined;
  const stopRunning = (): void => {
    if (running) jobs.cancel(running.ticket);
    running = undefined;
  };
  // A reloaded page no longer knows the ticket, and so could not stop the bots.
  window.webContents.on('did-navigate', stopRunning);

  return {
    walk,
    nameOf: (botId) => list.find(botId)?.name,
    routes: routes(labChannels, {
      'lab.bots': () => list.all(),
      'lab.pickFolder': () => form.pickFolder(),
      'lab.save': (draft) => form.save(draft),
      'lab.remove': ({ id }) => list.remove(id),
      'lab.walk': ({ ticket, id, setup }) => jobs.runCancellable(ticket, (signal) => walk(id, planOf(setup), signal)),
      'lab.start': ({ ticket, setup, bots }) => {
        const arena = arenaOf(planOf(setup));
        const specs = bots.map((id) => (isBotName(id) ? { builtIn: id, key: setup.key } : (list.find(id) ?? null)));
        stopRunning();
        jobs
          .runCancellable(ticket, (signal) => {
            running = { ticket, panes: specs.map((spec) => new Pane(arena, spec, signal)) };
            return Promise.all(running.panes.map((pane) => pane.finished));
          })
          .catch((error: unknown) => log.error(describeError(error)));
      },
      'lab.advance': ({ ticket, beats, press }) => {
        if (running?.ticket !== ticket) throw new Problem('cancelled');
        return running.panes.map((pane) => pane.advance(beats, press));
      },
    }),
  };
}
