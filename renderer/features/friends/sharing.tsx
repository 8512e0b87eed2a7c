import { CalendarCheck, Reply, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelScore } from '../../../electron/contract/replies';
import { dailyKey } from '../../../games/core/challenges/challenges';
import { claimOf } from '../../../games/core/challenges/claim';
import { gameIds } from '../../../games/core/registry';
import type { Run } from '../../../games/core/run';
import { formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { ask } from '../../platform/ipc';
import { launchName } from '../../play/mode/frontend';
import { copyText, showToast } from '../../platform/navigation/toasts';
import { formatDay, isDay } from './days';

const LONGEST_LEVEL_NAME = 60;

function lineFor(run: Run, rival?: LevelScore): string {
  const { setup, player: name, outcome } = run;
  const letters = [...launchName(run).replace(/\s+/g, ' ')];
  const level = letters.slice(0, LONGEST_LEVEL_NAME).join('') + (letters.length > LONGEST_LEVEL_NAME ? '…' : '');
  const values = { name, game: gameText(setup.game, 'name'), level, score: formatScore(setup, outcome.score) };
  if (!rival) return t('friends.line.challenge', values);
  return t('friends.line.reply', { ...values, rival: rival.player, theirs: formatScore(setup, rival.score) });
}

/** With a rival, it is the reply to their challenge. */
export async function copyChallenge(run: Run, rival?: LevelScore): Promise<void> {
  const { text, whole } = await ask('friends.write', {
    id: run.id,
    answers: rival?.id ?? null,
    line: lineFor(run, rival),
  });
  await ask('app.copy', { text });
  showToast(t(whole ? 'friends.copied' : 'friends.copiedClaim'));
}

/** Copies scores only: no key, code or route. */
export async function copyDaily(day: string): Promise<void> {
  const { scores, streak } = await ask('scores.daily', { today: day });
  const games = gameIds().map((game) => {
    const [name, best] = [gameText(game, 'name'), scores[game]];
    return best ? `🟩 ${name}: ${formatScore(best, best.score)}` : `⬜ ${name}`;
  });
  const flame = streak > 0 ? [`🔥 ${t('launcher.streak', { count: streak })}`] : [];
  copyText([`${t('launcher.title')} · ${t('launcher.daily')} · ${formatDay(day)}`, ...games, ...flame].join('\n'));
}

/** Share buttons for a stored run. An unranked run has none. */
export function ShareButtons({ run }: { readonly run: Run }): ReactNode {
  if (!claimOf(run)) return null;
  const day = run.setup.key.slice(dailyKey('').length);
  return (
    <>
      <Button
        tone="quiet"
        className="roomy-label"
        icon={Send}
        title={t('friends.copy')}
        onClick={() => void copyChallenge(run)}
      >
        <span>{t('friends.copy')}</span>
      </Button>
      {run.setup.key === dailyKey(day) && isDay(day) && (
        <IconButton icon={CalendarCheck} label={t('friends.copyDaily')} onClick={() => void copyDaily(day)} />
      )}
    </>
  );
}

export function ReplyButton({ run, rival }: { readonly run: Run; readonly rival: LevelScore }): ReactNode {
  return (
    <Button
      icon={Reply}
      title={t('friends.replyTo', { name: rival.player })}
      onClick={() => void copyChallenge(run, rival)}
    >
      {t('friends.copyReply')}
    </Button>
  );
}
