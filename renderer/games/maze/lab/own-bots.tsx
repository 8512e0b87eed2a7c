import { Pencil, Plus, Rat, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutsideBot } from '../../../../electron/games/maze/lab/channels';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { EmptyState } from '../../../ui/controls/empty-state';
import { ask } from '../../../platform/ipc';
import { BotDialog } from './bot-dialog';
import { chooseInLab } from '../shared/open-lab';

export function OwnBots({ bots }: { readonly bots: readonly OutsideBot[] }): ReactNode {
  const [editing, setEditing] = useState<OutsideBot | 'new'>();
  const [removing, setRemoving] = useState<OutsideBot>();
  return (
    <section className="panel lab-own">
      <header>
        <h2>{t('maze.lab.yours.title')}</h2>
        <Button icon={Plus} onClick={() => setEditing('new')}>
          {t('maze.lab.yours.add')}
        </Button>
      </header>
      {bots.length === 0 ? (
        <EmptyState icon={Rat} title={t('maze.lab.yours.empty')} hint={t('maze.lab.yours.emptyHint')} />
      ) : (
        <ul>
          {bots.map((bot) => (
            <li key={bot.id}>
              <div>
                <strong>{bot.name}</strong>
                {bot.build && <code className="selectable">{bot.build}</code>}
                <code className="selectable">{bot.command}</code>
                <small className="muted selectable">{bot.folder}</small>
              </div>
              <IconButton
                icon={Pencil}
                label={t('maze.lab.yours.edit', { name: bot.name })}
                onClick={() => setEditing(bot)}
              />
              <IconButton
                icon={Trash2}
                label={t('maze.lab.yours.remove', { name: bot.name })}
                onClick={() => setRemoving(bot)}
              />
            </li>
          ))}
        </ul>
      )}
      {editing && (
        <BotDialog
          bot={editing === 'new' ? null : editing}
          onSaved={(id) => editing === 'new' && chooseInLab({ first: id, second: null })}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          game="maze"
          title={t('maze.lab.yours.remove', { name: removing.name })}
          confirmLabel={t('maze.lab.yours.removeLabel')}
          onConfirm={() => void ask('lab.remove', { id: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          {t('maze.lab.yours.removeAsk')}
        </ConfirmDialog>
      )}
    </section>
  );
}
