import type { CSSProperties, ReactNode } from 'react';
import { type Pair, SIDES } from '../../../../games/core/match';
import type { Playthrough } from '../../../../games/core/playthrough';
import { t } from '../../../../games/text/translate';
import type { ModeModule } from '../../../play/mode/mode-module';
import type { Scene } from '../../../platform/stage/scene';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import { Hud } from '../../../play/hud/hud';
import './match.css';

/** The bar moves in this many steps to each end, so that it is not drawn again on every frame. */
const LEAD_STEPS = 25;

interface MatchHudProps {
  readonly module: ModeModule;
  readonly scene: Scene;
  readonly sides: Pair<{ readonly name: string; readonly playthrough: Playthrough }>;
}

function LeadBar({ module, scene, sides: [left, right] }: MatchHudProps): ReactNode {
  const { steps, margin } = useSceneValue(scene, () => {
    const { share, margin: size } = module.match.lead(left.playthrough, right.playthrough);
    return { steps: Math.sign(share) * Math.ceil(Math.abs(share) * LEAD_STEPS), margin: size };
  });
  const leader = steps === 0 ? undefined : steps > 0 ? 0 : 1;
  return (
    <div className="lead" style={{ '--lead': steps / LEAD_STEPS } as CSSProperties}>
      <p data-side={leader} data-hud="lead">
        {leader === undefined ? t('versus.level') : t('versus.leads', { name: (leader ? right : left).name, margin })}
      </p>
    </div>
  );
}

/** Each side's name and HUD above its half of the stage, and the lead bar below them. */
export function MatchHud(props: MatchHudProps): ReactNode {
  const { module, scene, sides } = props;
  return (
    <section className="match-hud" aria-label={t('versus.score')}>
      {SIDES.map((side) => (
        <div key={side} className="side-bar" data-side={side}>
          <h2 title={sides[side].name}>
            <bdi>{sides[side].name}</bdi>
          </h2>
          <Hud
            module={module}
            scene={scene}
            playthrough={sides[side].playthrough}
            best={null}
            only={module.match.hudItems}
          />
        </div>
      ))}
      <LeadBar {...props} />
    </section>
  );
}
