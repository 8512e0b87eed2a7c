import { type ReactNode, useState } from 'react';
import { RANDOM_KINDS, type RandomKind } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { DIFFICULTIES, type Difficulty } from '../../../../games/so_long/puzzle/rules/random/random-map';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { play } from '../../../play/launch';
import { newRandomMap, randomLaunch } from '../shared/launch';
import { KeyDialog } from '../../../play/key-dialog';

export function RandomDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [kind, setKind] = useState<RandomKind>('ordinary');
  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  return (
    <KeyDialog
      game="so_long"
      title={t('so_long.random.title')}
      submitLabel={t('so_long.import.play')}
      label={t('so_long.random.key')}
      note={t('so_long.random.keyHint')}
      invalidKey={t('common.badKey')}
      keyLaunch={(key) => randomLaunch({ kind, difficulty, key }, true)}
      randomLaunch={() => newRandomMap(kind, difficulty)}
      onChoose={play}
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
    </KeyDialog>
  );
}
