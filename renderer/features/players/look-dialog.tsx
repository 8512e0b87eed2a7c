import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { inColour, type Look, LookPicture, useLook } from '../../ui/players/emblem';
import { COLOUR_NAMES, EMBLEM_NAMES } from '../../ui/players/emblem-art';
import { Choice } from '../../ui/controls/fields';
import { setRoster } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import './look-dialog.css';

/** Each choice is saved at once. */
export function LookDialog({ name, onClose }: { readonly name: string; readonly onClose: () => void }): ReactNode {
  const look = useLook(name);
  const change = (part: Partial<Look>): void => void ask('players.setLook', { name, ...look, ...part }).then(setRoster);
  const emblems = EMBLEM_NAMES.map((emblem) => ({
    value: emblem,
    label: (
      <>
        <LookPicture look={{ ...look, emblem }} />
        <span className="visually-hidden">{t(`hall.emblems.${emblem}`)}</span>
      </>
    ),
  }));
  const colours = COLOUR_NAMES.map((colour) => ({
    value: colour,
    label: (
      <>
        <i className="swatch" style={inColour({ ...look, colour })} />
        <span className="visually-hidden">{t(`hall.colours.${colour}`)}</span>
      </>
    ),
  }));
  return (
    <Dialog title={t('hall.look', { name })} onClose={onClose}>
      <div className="look-choices stack" style={inColour(look)}>
        <Choice
          look="cards"
          label={t('hall.emblem')}
          value={look.emblem}
          options={emblems}
          onChange={(emblem) => change({ emblem })}
        />
        <Choice
          look="cards"
          label={t('hall.colour')}
          value={look.colour}
          options={colours}
          onChange={(colour) => change({ colour })}
        />
      </div>
      <div className="dialog-actions">
        <Button tone="primary" onClick={onClose}>
          {t('hall.done')}
        </Button>
      </div>
    </Dialog>
  );
}
