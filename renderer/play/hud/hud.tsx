import type { ReactNode } from 'react';
import type { Opponent } from '../../../electron/contract/schemas';
import type { Outcome } from '../../../games/core/game';
import type { Playthrough } from '../../../games/core/playthrough';
import { formatScore } from '../../../games/core/formatting/score-text';
import { t } from '../../../games/text/translate';
import type { ModeModule } from '../mode/mode-module';
import type { Scene } from '../../platform/stage/scene';
import { useSceneValue } from '../../platform/stage/scene-stage';
import type { Rival } from './race';

interface HudProps {
  readonly module: ModeModule;
  readonly scene: Scene;
  readonly playthrough: Playthrough;
  readonly best: Outcome | null;
  readonly rival?: Rival | null;
  readonly opponent?: Opponent;
  /** The ids of the items to show, where there is no room for all. */
  readonly only?: readonly string[];
}

export function Hud({ module, scene, playthrough, best, rival, opponent, only }: HudProps): ReactNode {
  const claim = opponent?.kind === 'claim' && formatScore(playthrough.setup, opponent.score);
  const { items, assisted } = useSceneValue(scene, () => ({
    items: [
      ...module.hud.items(playthrough, best).filter(({ id }) => only?.includes(id) ?? true),
      ...(claim ? [{ id: 'claim', label: t('friends.claimed'), value: claim }] : []),
      ...(rival ? [{ id: 'rival', label: rival.name, value: module.hud.rival(playthrough, rival.playthrough) }] : []),
    ],
    assisted: playthrough.assisted,
  }));
  return (
    <>
      {assisted && <span className="badge assisted">{t('play.assisted')}</span>}
      <dl className="hud">
        {items.map(({ id, label, value }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd data-hud={id}>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
