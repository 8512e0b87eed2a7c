import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { GameId } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import { Playthrough } from '../../../games/core/playthrough';
import { definitionOf } from '../../../games/core/registry';
import { loadModule } from '../../play/mode/frontend';
import { Scene } from '../../platform/stage/scene';
import { SceneStage } from '../../platform/stage/scene-stage';
import { SILENT } from '../../platform/stage/services';
import { getStage } from '../../platform/stage/stage';
import { useResource } from '../../platform/stage/use-resource';

const DEMO_MS = 20_000;
/** A bot that finishes early stays in view for this long, and then another starts. */
const END_PAUSE_MS = 800;

async function openDemo(game: GameId, onOver: () => void): Promise<Scene> {
  const demo = await definitionOf(game).modes[0].demo(generateKey(Math.random));
  const [module, app] = await Promise.all([loadModule(demo.setup), getStage()]);
  const playthrough = new Playthrough(module.rules, demo.setup, demo.bot);
  const view = await module.view.create(playthrough.level, SILENT, demo);
  const scene = new Scene(app, [{ view, runners: [playthrough] }]);
  const stopWatching = scene.subscribe(() => {
    if (!playthrough.over) return;
    stopWatching();
    setTimeout(onOver, END_PAUSE_MS);
  });
  scene.setRunning(true);
  return scene;
}

function Round({ game, onOver }: { readonly game: GameId; readonly onOver: () => void }): ReactNode {
  const scene = useResource(() => openDemo(game, onOver));
  return scene && <SceneStage scene={scene} />;
}

/** A muted bot demo over a card's art. It is never stored, logged or printed. */
export default function CardDemo({ game, onEnd }: { readonly game: GameId; readonly onEnd: () => void }): ReactNode {
  const [round, setRound] = useState(0);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const timer = setTimeout(() => end(), DEMO_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Round key={round} game={game} onOver={() => setRound(round + 1)} />;
}
