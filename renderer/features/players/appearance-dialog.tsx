import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { inColour, type Appearance, EmblemPicture, useAppearance } from '../../ui/players/emblem';
import { COLOUR_NAMES, EMBLEM_NAMES } from '../../ui/players/emblem-art';
import { Choice } from '../../ui/controls/fields';
import { setRoster } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import './appearance-dialog.css';

/** Each choice is saved at once. */
export function AppearanceDialog({
  name,
  onClose,
}: {
  readonly name: string;
  readonly onClose: () => void;
}): ReactNode {
  const look = useAppearance(name);
  const change = (part: Partial<Appearance>): void =>
    void ask('players.setLook', { name, ...look, ...part }).then(setRoster);
  const emblems = EMBLEM_NAMES.map((emblem) => ({
    value: emblem,
    label: (
      <>
        <EmblemPicture look={{ ...look, emblem }} />
        <span className="visually-hidden">{t(`appearance.emblems.${emblem}`)}</span>
      </>
    ),
  }));
  const colours = COLOUR_NAMES.map((colour) => ({
    value: colour,
    label: (
      <>
        <i className="swatch" style={inColour({ ...look, colour })} />
        <span className="visually-hidden">{t(`appearance.colours.${colour}`)}</span>
      </>
    ),
  }));
  return (
    <Dialog title={t('appearance.title', { name })} onClose={onClose}>
      <div className="appearance-choices stack" style={inColour(look)}>
        <Choice
          look="cards"
          label={t('appearance.emblem')}
          value={look.emblem}
          options={emblems}
          onChange={(emblem) => change({ emblem })}
        />
        <Choice
          look="cards"
          label={t('appearance.colour')}
          value={look.colour}
          options={colours}
          onChange={(colour) => change({ colour })}
        />
      </div>
      <div className="dialog-actions">
        <Button tone="primary" onClick={onClose}>
          {t('appearance.done')}
        </Button>
      </div>
    </Dialog>
  );
}
