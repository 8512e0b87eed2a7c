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
  const [draft, setDraft] = useState({ name: '', build: '', command: '', ...bot, picked: '' });
  const [refusal, setRefusal] = useState<Refusal>();
  const isSaving = useRef(false);
  const proposed = useRef({ name: '', command: '' });
  const { name, build, command, picked } = draft;
  const folder = picked || bot?.folder;
  const errorOf = (field: Refusal['field']): string | undefined =>
    refusal?.field === field ? refusal.reason : undefined;

  const change = (part: Partial<typeof draft>): void => {
    setDraft((old) => ({ ...old, ...part }));
    setRefusal(undefined);
  };
  const pickFolder = async (): Promise<void> => {
    const found = await ask('lab.pickFolder', { id: bot?.id ?? null });
    if (!found) return;
    // What the last folder proposed gives way, and what the player typed stays.
    const isOwn = (field: 'name' | 'command'): boolean =>
      draft[field] !== '' && draft[field] !== proposed.current[field];
    const proposal = { name: found.name.slice(0, 32), build: '', command: '', ...found.proposed };
    change({
      picked: found.folder,
      ...(!isOwn('name') && { name: proposal.name }),
      ...(!isOwn('command') && { build: proposal.build, command: proposal.command }),
    });
    proposed.current = proposal;
  };
  const save = async (): Promise<void> => {
    if (isSaving.current) return;
    isSaving.current = true;
    const request = { id: bot?.id ?? null, name, build, command, takesPickedFolder: picked !== '' };
    const result = await ask('lab.save', request).finally(() => (isSaving.current = false));
    if (result === 'declined') return setRefusal({ field: 'command', reason: t('maze.lab.form.declined') });
    if ('reason' in result) return setRefusal(result);
    onSaved(result.id);
    onClose();
  };

  const placeholders = {
    name: undefined,
    build: t('maze.lab.form.noBuild'),
    command: navigator.userAgent.includes('Windows') ? 'py main.py' : 'python3 main.py',
  };
  return (
    <FormDialog
      game="maze"
      title={t(bot ? 'maze.lab.form.edit' : 'maze.lab.yours.add')}
      submitLabel={t('common.save')}
      onSubmit={() => void save()}
      onClose={onClose}
    >
      <div className="field lab-folder">
        <Button autoFocus icon={FolderOpen} onClick={() => void pickFolder()}>
          {t('maze.lab.form.pick')}
        </Button>
        {folder && <code className="selectable">{folder}</code>}
        {errorOf('folder') ? (
          <span className="field-error" role="alert">
            {errorOf('folder')}
          </span>
        ) : (
          !folder && <small className="muted">{t('maze.lab.form.hint')}</small>
        )}
      </div>
      {(['name', 'build', 'command'] as const).map((field) => (
        <TextField
          key={field}
          label={t(`maze.lab.form.${field}`)}
          placeholder={placeholders[field]}
          value={draft[field]}
          error={errorOf(field)}
          onChange={(text) => change({ [field]: text })}
        />
      ))}
    </FormDialog>
  );
}
