import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { t } from '../../../games/text/translate';
import type { Scene } from './scene';
import './scene-stage.css';

/** Fills its positioned parent with a scene. */
export function SceneStage({ scene, hidden = false }: { readonly scene: Scene; readonly hidden?: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => scene.mount(element.current!), [scene]);
  return (
    <figure ref={element} className="scene-stage" data-hidden={hidden || undefined} aria-label={t('play.stage')} />
  );
}

/** Reads plain JSON from a scene after each frame, and renders again, within that frame, only when it has changed. */
export function useSceneValue<Value>(scene: Pick<Scene, 'subscribe'>, read: () => Value): Value {
  useSyncExternalStore(scene.subscribe, () => JSON.stringify(read()));
  return read();
}
