import type { ReactNode } from 'react';
import { leaderOf, type RoundState } from '../../../../games/core/arena/round';
import type { Playthrough } from '../../../../games/core/playthrough';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { Scene } from '../../../platform/stage/scene';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import { EmblemPicture } from '../../../ui/players/emblem';
import { inSeatColour, type ShownSeat } from '../seats/looks';
import './round.css';

interface RoundHudProps {
  readonly scene: Scene;
  readonly playthrough: Playthrough;
  readonly seats: readonly ShownSeat[];
}

/** Each seat's name and score, above the stage. */
export function RoundHud({ scene, playthrough, seats }: RoundHudProps): ReactNode {
  const scores = useSceneValue(scene, () => [...(playthrough.state as RoundState).scores]);
  return (
    <section aria-label={t('versus.score')}>
      <ul className="round-hud">
        {seats.map((seat, index) => (
          <li key={index} data-seat data-leads={leaderOf(scores) === index || undefined} style={inSeatColour(seat)}>
            <EmblemPicture look={seat.appearance} />
            <bdi title={seat.name}>{seat.name}</bdi>
            <strong>{formatNumber(scores[index]!)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
