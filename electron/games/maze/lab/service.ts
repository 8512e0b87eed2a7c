import { join } from 'node:path';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { Problem, toProblemData } from '../../../../games/core/problem';
import { isBotName } from '../../../../games/maze/escape/bots/bots';
import { planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { RUN_BEFORE } from '../../../../games/maze/lab/debugger/frame';
import { Recording } from '../../../../games/maze/lab/debugger/recording';
import { t } from '../../../../games/text/translate';
import type { RequestOf } from '../../../contract/contract';
import type { Context } from '../../../services/context/context';
import { saveAs } from '../../../services/files/file-dialogs';
import { routes, type Routes } from '../../../services/ipc/gate';
import { notify } from '../../../services/window/window';
import { describeError } from '../../../system/log';
import { Bench } from './bench';
import { BotForm } from './bot-form';
import type { BotSpec } from './bot-run';
import { labChannels, type SuiteProgress, type SuiteRefusal } from './channels';
import { Pane } from './pane';
import { build } from './programs/build';
import { hashSources } from './programs/sources';
import { BotList, LabFolder, type StoreListener } from './stored';
import { mazesOf, runSuite, setupOf } from './suite';
import { runOwnBot } from './walk';

type OnOutput = (place: number, text: string) => void;

export class Lab {
  readonly routes: Routes;
  private readonly list: BotList;
  private readonly folder: LabFolder;
  private running: { readonly ticket: string; readonly bench: Bench } | undefined;
  /** Resolves once the bench's programs have ended. */
  private benchEnded: Promise<unknown> = Promise.resolve();
  /** The first pane's last run that got anywhere, with the bot, maze and robot that it was for. */
  private lastRun: { readonly key: string; readonly pane: Pane } | undefined;
  private runBefore: Lab['lastRun'];

  constructor(private readonly context: Context) {
    const { window, dataFolder, queries, jobs, log } = context;
    const listener: StoreListener = {
      // These are files, so there is no table to name in the notice.
      changed: () => notify(window, 'changed', 'everything'),
      setAside: (file) => {
        log.error(`A file of the lab was damaged, and is kept as ${file}`);
        notify(window, 'warning', { code: 'unexpected', values: { cause: t('maze.lab.errors.damaged', { file }) } });
      },
    };
    const list = (this.list = new BotList(dataFolder, listener));
    const folder = (this.folder = new LabFolder(join(dataFolder, 'lab'), listener));
    const form = new BotForm(window, list);
    // A reloaded page no longer knows the ticket, and so could not stop the bots.
    window.webContents.on('did-navigate', () => this.clearBench());

    this.routes = routes(labChannels, {
      'lab.bots': () => list.all(),
      'lab.pickFolder': ({ id }) => form.pickFolder(id),
      'lab.save': (draft) => form.save(draft),
      'lab.remove': ({ id }) => list.remove(id).then(() => folder.forget(id)),
      'lab.sources': ({ id }) => {
        const bot = list.find(id);
        return bot ? hashSources(bot.folder) : '';
      },
      'lab.choices': () => folder.choices(),
      'lab.remember': (choices) => folder.remember(choices),
      'lab.walk': ({ ticket, id, setup }) =>
        jobs.runCancellable(ticket, async (signal) => {
          const [spec] = await this.prepare([id], setup.key, signal);
          return runOwnBot(spec!, planOf(setup), signal);
        }),
      'lab.start': (request) => this.startBench(request),
      'lab.advance': ({ ticket, beats, actions, inspection }) =>
        this.benchOf(ticket).advance(beats, actions, inspection),
      'lab.saveLog': ({ ticket, pane, name }) => {
        const shown = this.benchOf(ticket).panes[pane];
        const kind = { extension: 'txt', name: t('maze.export.kinds.txt') };
        return saveAs(window, name, kind, () => shown?.recording.log.text() ?? '');
      },
      'lab.runSuite': (request) => jobs.runCancellable(request.ticket, (signal) => this.runSuite(request, signal)),
      'lab.suites': ({ bot }) => folder.suites(bot),
      'lab.suiteMaze': ({ id }) => setupOf(queries, id),
    });
  }

  nameOf(id: string): string {
    return this.list.find(id)?.name ?? '';
  }

  /** Builds each bot that has a build command. Every way to run a bot comes through here, so none runs a stale binary. */
  async prepare(ids: readonly string[], key: string, signal: AbortSignal, onOutput?: OnOutput): Promise<BotSpec[]> {
    const specs: BotSpec[] = [];
    for (const [place, id] of ids.entries()) {
      const earlier = specs[ids.indexOf(id)];
      if (earlier || isBotName(id)) specs.push(isBotName(id) ? { builtIn: id, key } : earlier!);
      else specs.push(await this.built(id, signal, (text) => onOutput?.(place, text)));
    }
    return specs;
  }

  private async built(id: string, signal: AbortSignal, onOutput: (text: string) => void): Promise<BotSpec> {
    const bot = this.list.find(id);
    if (!bot) return { error: t('maze.lab.errors.removed') };
    if (bot.build === '' || signal.aborted) return bot;
    onOutput(`> ${bot.build}\n`);
    const error = await build({ command: bot.build, folder: bot.folder }, signal, onOutput);
    return error === undefined ? bot : { error };
  }

  private clearBench(): void {
    if (this.running) this.context.jobs.cancel(this.running.ticket);
    this.running = undefined;
  }

  private benchOf(ticket: string): Bench {
    if (this.running?.ticket !== ticket) throw new Problem('cancelled');
    return this.running.bench;
  }

  private startBench({ ticket, setup, first, second, robot }: RequestOf<'lab.start'>): void {
    const { jobs, log } = this.context;
    const arena = arenaOf(planOf(setup));
    const ids = second === null || second === RUN_BEFORE ? [first] : [first, second];
    const live = ids.map(() => new Pane(new Recording(arena, robot)));
    this.clearBench();

    const key = JSON.stringify([first, setup, robot]);
    const candidates = [this.lastRun, this.runBefore].filter((run) => run?.key === key);
    this.runBefore = candidates.find((run) => run!.pane.recording.track.moves > 0);
    this.lastRun = { key, pane: live[0]! };
    const before = second === RUN_BEFORE ? this.runBefore?.pane : undefined;
    const replayed = before ? [new Pane(before.recording, before.end ?? { ended: 'stopped' })] : [];
    this.running = { ticket, bench: new Bench([...live, ...replayed]) };

    // A program that is still running cannot be built again.
    const { benchEnded } = this;
    const run = async (signal: AbortSignal): Promise<unknown> => {
      await benchEnded;
      const specs = await this.prepare(ids, setup.key, signal, (place, text) => (live[place]!.buildOutput += text));
      return Promise.all(live.map((pane, place) => pane.run(specs[place]!, signal)));
    };
    this.benchEnded = jobs.runCancellable(ticket, run).catch((error: unknown) => {
      log.error(describeError(error));
      for (const pane of live) pane.end ??= { ended: 'failed', error: describeProblem(toProblemData(error)) };
    });
  }

  private async runSuite(request: RequestOf<'lab.runSuite'>, signal: AbortSignal): Promise<SuiteRefusal | null> {
    const { ticket, bot, robot } = request;
    const { window, queries, jobs } = this.context;
    const mazes = mazesOf(queries, request.mazes);
    let buildOutput = '';
    if (mazes.length === 0) return { error: t('maze.lab.suite.noMazes'), buildOutput };
    const [spec] = await this.prepare([bot], '', signal, (_, text) => (buildOutput += text));
    const onProgress = (progress: SuiteProgress): void => notify(window, 'progress', { ticket, progress });
    const rows = await runSuite(spec!, mazes, { jobs, ticket, robot, signal, onProgress });
    if (typeof rows === 'string') return { error: rows, buildOutput };
    await this.folder.addSuite(bot, { at: Date.now(), rows });
    return null;
  }
}
