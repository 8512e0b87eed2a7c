import { Palette, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roster } from '../../../electron/contract/replies';
import { cleanName, foldName, nameProblem } from '../../../games/core/player-name';
import { t } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { Button, IconButton } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Emblem, inColour, defaultAppearance, EmblemPicture } from '../../ui/players/emblem';
import { TextField } from '../../ui/controls/fields';
import { PromptDialog } from '../../ui/controls/prompt-dialog';
import { Screen } from '../../ui/screen/screen';
import { setRoster, useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { reassignUnsaved } from '../../play/saving/unsaved-runs';
import { goBack } from '../../platform/navigation/places';
import { AppearanceDialog } from './appearance-dialog';
import './players.css';

type Edit = { kind: 'rename' | 'look'; name: string } | { kind: 'delete'; name: string; runs: number };

function NewPlayer({ onAdded }: { readonly onAdded: (roster: Roster) => void }): ReactNode {
  const players = useArcade((state) => state.players);
  const [text, setText] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const name = cleanName(text);
  const look = defaultAppearance(name);
  const duplicate = players.find((player) => foldName(player) === foldName(name));
  const problem =
    nameProblem(name) ?? (duplicate === undefined ? null : { code: 'name-taken', values: { name: duplicate } });
  // A taken name may be the prefix of a free one, so "taken" is reported only on submit.
  const showsProblem = problem && (submitted || (name !== '' && duplicate === undefined));
  return (
    <form
      className="panel stack new-player"
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(true);
        if (!problem) void ask('players.add', { name }).then(onAdded);
      }}
    >
      <h2>{t('players.ask')}</h2>
      <p
        className="name-preview"
        data-testid="name-preview"
        aria-hidden
        data-empty={name === '' || undefined}
        style={inColour(look)}
      >
        <EmblemPicture look={look} />
        {[...name].slice(0, 32).join('') || t('players.preview')}
      </p>
      <TextField
        label={t('players.field')}
        value={text}
        error={showsProblem ? describeProblem(problem) : undefined}
        onChange={(value) => {
          setText(value);
          setSubmitted(false);
        }}
      />
      <Button tone="primary" type="submit">
        {t('players.add')}
      </Button>
    </form>
  );
}

interface PlayersProps {
  readonly afterPick?: () => void;
  /** Shown in place of a screen that needs a player. That screen appears once a player is chosen. */
  readonly stays?: boolean;
}

export default function Players({ afterPick, stays = false }: PlayersProps): ReactNode {
  const { players, player } = useArcade();
  const [edit, setEdit] = useState<Edit>();
  const close = (): void => setEdit(undefined);
  const proceed = (roster: Roster): void => {
    setRoster(roster);
    if (!stays) goBack();
    afterPick?.();
  };
  const changed =
    (name: string, to: string | null) =>
    (roster: Roster): void => {
      reassignUnsaved(name, to && cleanName(to));
      setRoster(roster);
    };
  const askToDelete = async (name: string): Promise<void> =>
    setEdit({ kind: 'delete', name, runs: await ask('players.countRuns', { name }) });
  return (
    <Screen title={t('players.title')} className="players">
      <NewPlayer onAdded={proceed} />
      {players.length > 0 && (
        <section className="panel stack">
          <h2>{t('players.existing')}</h2>
          <ul className="player-list" aria-label={t('players.existing')}>
            {players.map((name) => (
              <li key={name}>
                <Button onClick={() => void ask('players.pick', { name }).then(proceed)}>
                  <Emblem name={name} />
                  <bdi>{name}</bdi>
                  {name === player && <span className="badge">{t('players.current')}</span>}
                </Button>
                <IconButton
                  icon={Palette}
                  label={t('appearance.title', { name })}
                  onClick={() => setEdit({ kind: 'look', name })}
                />
                <IconButton
                  icon={Pencil}
                  label={t('players.renameTitle', { name })}
                  onClick={() => setEdit({ kind: 'rename', name })}
                />
                <IconButton
                  icon={Trash2}
                  label={t('players.deleteLabel', { name })}
                  onClick={() => void askToDelete(name)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {edit?.kind === 'look' && <AppearanceDialog name={edit.name} onClose={close} />}
      {edit?.kind === 'rename' && (
        <PromptDialog
          title={t('players.renameTitle', { name: edit.name })}
          label={t('players.newName')}
          initial={edit.name}
          onSubmit={(to) => ask('players.rename', { name: edit.name, to }).then(changed(edit.name, to))}
          onClose={close}
        />
      )}
      {edit?.kind === 'delete' && (
        <ConfirmDialog
          title={t('players.deleteTitle', { name: edit.name })}
          confirmLabel={t('common.delete')}
          onConfirm={() => void ask('players.remove', { name: edit.name }).then(changed(edit.name, null))}
          onClose={close}
        >
          {t('players.deleteWarning', { count: edit.runs })}
        </ConfirmDialog>
      )}
    </Screen>
  );
}
