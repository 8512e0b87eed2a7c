import { Flag, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Received } from '../../../electron/contract/replies';
import { compareRanks } from '../../../games/core/match';
import { foldName } from '../../../games/core/player-name';
import { formatDate } from '../../../games/text/format';
import { formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Stats } from '../../ui/controls/stats';
import { launchName } from '../../play/mode/frontend';
import { onSameLevel, play, race, watch } from '../../play/launch';
import { goHome } from '../../platform/navigation/places';
import { LevelScores } from './level-scores';

function titleOf({ sender, answered }: Received): string {
  if (!answered) return t('friends.from', { name: sender.player });
  const hasWinner =
    sender.kind !== 'claim' && answered.kind !== 'claim' && foldName(sender.player) !== foldName(answered.player);
  if (!hasWinner) return t('friends.replyFrom', { name: sender.player });
  const order = compareRanks(sender.rank, answered.rank);
  if (order === 0) return t('friends.drew', { one: sender.player, other: answered.player });
  const [winner, loser] = order < 0 ? [sender, answered] : [answered, sender];
  return t('friends.beat', { winner: winner.player, loser: loser.player });
}

function accept(received: Received): void {
  const { id: runId, player: name, score, rank } = received.sender;
  if (received.run) race(received.run);
  else play({ ...onSameLevel(received), opponent: { kind: 'claim', runId, name, score, rank } });
}

/** Shows a pasted challenge, or the result of a pasted reply. */
export function ChallengeDialog({ received, onClose }: { received: Received; onClose: () => void }): ReactNode {
  const { setup, sender, answered, run } = received;
  const leaveTo = (go: () => void) => (): void => {
    onClose();
    goHome();
    go();
  };
  const pair = answered && [answered, sender].sort((one, other) => compareRanks(one.rank, other.rank));
  return (
    <Dialog game={setup.game} title={titleOf(received)} onClose={onClose}>
      <p>
        {gameText(setup.game, 'name')}: <bdi>{launchName(received)}</bdi>
      </p>
      {pair ? (
        <LevelScores ruleSet={setup} scores={pair} ids={[]} />
      ) : (
        <Stats
          items={[
            { label: t(run ? 'friends.toBeat' : 'friends.claimed'), value: formatScore(setup, sender.score) },
            { label: t('scores.date'), value: formatDate(sender.playedAt) },
          ]}
        />
      )}
      <p className="muted">{t(run ? 'friends.checked' : 'friends.unchecked', { name: sender.player })}</p>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
        {run && (
          <Button icon={Play} onClick={leaveTo(() => watch(run))}>
            {t('replay.watch')}
          </Button>
        )}
        <Button autoFocus tone="primary" icon={Flag} onClick={leaveTo(() => accept(received))}>
          {t('replay.race')}
        </Button>
      </div>
    </Dialog>
  );
}
