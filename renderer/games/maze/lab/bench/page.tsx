import { ArrowLeft, PencilRuler } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { isBotName } from '../../../../../games/maze/escape/bots/bots';
import { leaders, RUN_BEFORE } from '../../../../../games/maze/lab/debugger/frame';
import { fastestRoute, parRoute } from '../../../../../games/maze/lab/par';
import { t } from '../../../../../games/text/translate';
import { useKeys } from '../../../../platform/input/use-keys';
import { ask } from '../../../../platform/ipc';
import { goBack, useNavigation } from '../../../../platform/navigation/places';
import { reportFault } from '../../../../platform/navigation/toasts';
import { IconButton } from '../../../../ui/controls/button';
import { Switch } from '../../../../ui/controls/fields';
import { PlayerBadge } from '../../../../ui/players/player-badge';
import { mazeName } from '../../shared/launch';
import { chooseInLab, goToLab } from '../../shared/open-lab';
import type { LabBot } from '../seats';
import { type LabProps, withLab } from '../with-lab';
import { Bench } from './bench';
import './bench.css';
import { Inspector } from './inspector';
import { Pane, type RouteKind } from './pane';
import { Transport } from './transport';

const SOURCES_EVERY_MS = 700;

/** Calls back when a source file of one of the bots has changed. `ids` are joined by spaces. */
function useSavedSources(ids: string, onSaved: () => void): void {
  const saved = useEffectEvent(onSaved);
  useEffect(() => {
    let isWatching = ids !== '';
    const watch = async (): Promise<void> => {
      for (let last: string | undefined; isWatching;) {
        const hashes = (await Promise.all(ids.split(' ').map((id) => ask('lab.sources', { id })))).join();
        if (isWatching && last !== undefined && hashes !== last) saved();
        last = hashes;
        await new Promise((resolve) => setTimeout(resolve, SOURCES_EVERY_MS));
      }
    };
    void watch();
    return () => void (isWatching = false);
  }, [ids]);
}

function openEditor(): void {
  const from = useNavigation.getState().visits.at(-2)?.place;
  if (from?.screen === 'game' && from.page === 'editor') goBack();
  else goToLab('editor');
}

interface FloorProps extends LabProps {
  readonly bench: Bench;
  readonly bots: readonly LabBot[];
}

function Floor({ bench, bots, arena, choices: { robot } }: FloorProps): ReactNode {
  const { frame, inspection } = useStore(bench.state);
  const routes = useMemo(() => ({ par: parRoute(arena), time: fastestRoute(arena, robot) }), [arena, robot]);
  const [shown, setShown] = useState<RouteKind | null>('par');
  const panes = frame?.panes ?? [];
  const ahead = panes.length > 1 ? leaders(panes.map(({ moment }) => moment)) : [];
  return (
    <main className="lab-floor" data-panes={panes.length}>
      {panes.map((pane, place) => (
        <Pane
          key={place}
          {...{ bench, place, arena, routes, inspection }}
          bot={bots[place]!}
          frame={pane}
          parting={frame?.parting}
          isAlone={panes.length === 1}
          isAhead={ahead.includes(place)}
          shownRoute={shown}
          onShowRoute={setShown}
        />
      ))}
      <Inspector {...{ bench, bots, arena, frame, inspection }} isSolvable={routes.par !== null} />
    </main>
  );
}

/** Leaving the screen stops the bots' programs. */
function BenchPage({ seeksFault, ...props }: LabProps & { readonly seeksFault: boolean }): ReactNode {
  const { maze, robot, runsOnSave } = props.choices;
  const bots = props.second && !seeksFault ? [props.first, props.second] : [props.first];
  const [first, second = null] = bots.map(({ id }) => id) as [string, string?];
  const ownIds = bots.flatMap(({ id }) => (isBotName(id) || id === RUN_BEFORE ? [] : id)).join(' ');
  const [bench, setBench] = useState(() => new Bench(seeksFault));
  useKeys(({ code }) => code === 'Escape' && goBack());
  useSavedSources(runsOnSave ? ownIds : '', () => setBench(new Bench(bench.hasSkipped, bench)));

  const start = useEffectEvent(() => bench.run({ setup: maze.setup, first, second, robot }));
  useEffect(() => {
    start().catch(reportFault);
    return () => bench.close();
  }, [bench]);

  return (
    <div className="screen lab-bench" data-game="maze">
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={goBack} />
        <h1>{mazeName(maze)}</h1>
        {ownIds !== '' && (
          <Switch
            label={t('maze.lab.bench.runsOnSave')}
            on={runsOnSave}
            onChange={(on) => chooseInLab({ runsOnSave: on })}
          />
        )}
        <IconButton tone="plain" icon={PencilRuler} label={t('maze.lab.editor.name')} onClick={openEditor} />
        <PlayerBadge />
      </header>
      <Floor {...props} bench={bench} bots={bots} />
      <Transport bench={bench} onAgain={() => setBench(new Bench(false, bench))} />
    </div>
  );
}

export const WatchPage = withLab((props) => <BenchPage {...props} seeksFault={false} />);
export const DebugPage = withLab((props) => <BenchPage {...props} seeksFault />);
