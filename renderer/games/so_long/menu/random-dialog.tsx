import { type ReactNode, useState } from 'react';
import { dailyKey } from '../../../../games/core/challenges/challenges';
import { cleanKey, generateKey } from '../../../../games/core/key';
import { RANDOM_KINDS, type RandomKind } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { DIFFICULTIES, type Difficulty } from '../../../../games/so_long/puzzle/rules/random/random-map';
import { localDay } from '../../../../games/text/local-day';
import { t } from '../../../../games/text/translate';
import { FormDialog } from '../../../ui/controls/dialog';
import { Choice, TextField } from '../../../ui/controls/fields';
import { readCode } from '../../../play/read-code';
import { play } from '../../../play/launch';
import { randomLaunch } from '../shared/launch';

export function playBonusDaily(): void {
  play(randomLaunch({ kind: 'bonus', difficulty: 'medium', key: dailyKey(localDay(Date.now())) }, true));
}

export function RandomDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [kind, setKind] = useState<RandomKind>('ordinary');
  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  const [text, setText] = useState('');
  const chosen = text.trim() !== '';
  const { coded, refusal } = readCode(text, 'so_long');
  const error = refusal ?? (chosen && !coded && cleanKey(text) === null ? t('common.badKey') : undefined);
  const submit = (): void => {
    if (error) return;
    play(coded ?? randomLaunch({ kind, difficulty, key: cleanKey(text) ?? generateKey(Math.random) }, chosen));
  };
  return (
    <FormDialog
      focusesSubmit
      game="so_long"
      title={t('so_long.random.title')}
      submitLabel={t('so_long.import.play')}
      onSubmit={submit}
      onClose={onClose}
    >
      <Choice
        label={t('so_long.campaign.random.kind')}
        value={kind}
        options={RANDOM_KINDS.map((value) => ({ value, label: t(`so_long.campaign.random.${value}`) }))}
        onChange={setKind}
      />
      <Choice
        label={t('so_long.random.difficulty')}
        value={difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`so_long.random.${value}`) }))}
        onChange={setDifficulty}
      />
      <TextField label={t('so_long.random.key')} value={text} error={error} onChange={setText} />
      <p className="muted">{t('so_long.random.keyHint')}</p>
    </FormDialog>
  );
}
