import { ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutsideBot } from '../../../../electron/games/maze/lab/channels';
import { type BotName, BOTS } from '../../../../games/maze/escape/bots/bots';
import { RUN_BEFORE } from '../../../../games/maze/lab/debugger/frame';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { BotPortrait } from '../shared/bot-portrait';
import { botTitle } from '../shared/launch';
import { chooseInLab } from '../shared/open-lab';

/** A bot as the lab shows it. */
export interface LabBot {
  readonly id: string;
  readonly name: string;
  readonly about: string;
}

export function builtIn(id: BotName): LabBot {
  return { id, name: botTitle(id), about: t(`maze.bots.${id}.strategy`) };
}

function outside({ id, name, command }: OutsideBot): LabBot {
  return { id, name, about: command };
}

function runBefore(): LabBot {
  return { id: RUN_BEFORE, name: t('maze.lab.setup.runBefore'), about: t('maze.lab.setup.runBeforeAbout') };
}

export function findLabBot(id: string | null, own: readonly OutsideBot[]): LabBot | undefined {
  return [...own.map(outside), ...BOTS.map(builtIn), runBefore()].find((bot) => bot.id === id);
}

interface SeatProps {
  readonly seat: 'first' | 'second';
  readonly taken: LabBot | undefined;
  readonly own: readonly OutsideBot[];
}

/** A button that shows the bot in a seat, and the dialog that picks it. */
export function Seat({ seat, taken, own }: SeatProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const nobody = { id: null, name: t('maze.lab.setup.nobody'), about: t('maze.lab.setup.alone') };
  const shown = taken ?? nobody;
  const groups = [
    { title: t('maze.lab.setup.noRival'), members: seat === 'second' ? [nobody, runBefore()] : [] },
    { title: t('maze.lab.yours.title'), members: own.map(outside) },
    { title: t('maze.lab.setup.ours'), members: BOTS.map(builtIn) },
  ].filter(({ members }) => members.length > 0);
  const pick = (id: string | null): void => {
    chooseInLab({ [seat]: id });
    setOpen(false);
  };
  return (
    <>
      <button type="button" className="lab-card lab-seat" data-seat={seat} onClick={() => setOpen(true)}>
        {taken && <BotPortrait id={taken.id} />}
        <span className="label">{t(`maze.lab.setup.${seat}`)}</span>
        <strong>
          <bdi>{shown.name}</bdi>
        </strong>
        <ChevronsUpDown aria-hidden size={18} />
      </button>
      {isOpen && (
        <Dialog wide game="maze" title={t(`maze.lab.setup.${seat}`)} onClose={() => setOpen(false)}>
          {groups.map(({ title, members }) => (
            <section key={title} className="lab-bot-list">
              <h3 className="label">{title}</h3>
              {members.map(({ id, name, about }) => (
                <button
                  key={id}
                  type="button"
                  className="lab-card"
                  autoFocus={id === shown.id}
                  aria-pressed={id === shown.id}
                  onClick={() => pick(id)}
                >
                  {id !== null && <BotPortrait id={id} />}
                  <strong>{name}</strong>
                  <small className="muted">{about}</small>
                </button>
              ))}
            </section>
          ))}
          <div className="dialog-actions">
            <Button onClick={() => setOpen(false)}>{t('common.cancel')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
