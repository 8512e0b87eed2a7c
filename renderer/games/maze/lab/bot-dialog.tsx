import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { OutsideBot, Refusal } from '../../../../electron/games/maze/lab/channels';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { FormDialog } from '../../../ui/controls/dialog';
import { TextField } from '../../../ui/controls/fields';
import { ask } from '../../../platform/ipc';

interface BotDialogProps {
  /** Null when adding a new bot. */
  readonly bot: OutsideBot | null;
  readonly onSaved: (id: string) => void;
  readonly onClose: () => void;
}

export function BotDialog({ bot, onSaved, onClose }: BotDialogProps): ReactNode {
  const [draft, setDraft] = useState({ name: bot?.name ?? '', command: bot?.command ?? '', picked: '' });
  const [refusal, setRefusal] = useState<Refusal>();
  const isSaving = useRef(false);
  const { name, command, picked } = draft;
  const folder = picked || bot?.folder;
  const errorOf = (field: Refusal['field']): string | undefined =>
    refusal?.field === field ? refusal.reason : undefined;

  const change = (part: Partial<typeof draft>): void => {
    setDraft((old) => ({ ...old, ...part }));
    setRefusal(undefined);
  };
  const pickFolder = async (): Promise<void> => {
    const path = await ask('lab.pickFolder');
    if (path !== null) change({ picked: path });
  };
  const save = async (): Promise<void> => {
    if (isSaving.current) return;
    isSaving.current = true;
    const request = { id: bot?.id ?? null, name, command, takesPickedFolder: picked !== '' };
    const result = await ask('lab.save', request).finally(() => (isSaving.current = false));
    if (result === 'declined') return setRefusal({ field: 'command', reason: t('maze.lab.form.declined') });
    if ('reason' in result) return setRefusal(result);
    onSaved(result.id);
    onClose();
  };

  return (
    <FormDialog
      game="maze"
      title={t(bot ? 'maze.lab.form.edit' : 'maze.lab.yours.add')}
      submitLabel={t('common.save')}
      onSubmit={() => void save()}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t('maze.lab.form.name')}
        value={name}
        error={errorOf('name')}
        onChange={(text) => change({ name: text })}
      />
      <TextField
        label={t('maze.lab.form.command')}
        placeholder={navigator.userAgent.includes('Windows') ? 'py main.py' : 'python3 main.py'}
        value={command}
        error={errorOf('command')}
        onChange={(text) => change({ command: text })}
      />
      <div className="field lab-folder">
        <span className="label">{t('maze.lab.form.folder')}</span>
        {folder && <code className="selectable">{folder}</code>}
        <Button icon={FolderOpen} onClick={() => void pickFolder()}>
          {t('maze.lab.form.pick')}
        </Button>
        {errorOf('folder') ? (
          <span className="field-error" role="alert">
            {errorOf('folder')}
          </span>
        ) : (
          <small className="muted">{t('maze.lab.form.hint')}</small>
        )}
      </div>
    </FormDialog>
  );
}
