import { type CSSProperties, type ReactNode, useState } from 'react';
import picturesUrl from '../../../../assets/art/so_long/doors.png';
import { dailyKey } from '../../../../games/core/challenges/challenges';
import { localDay } from '../../../../games/text/local-day';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { goTo } from '../../../platform/navigation/places';
import { play } from '../../../play/launch';
import { openEditor } from '../editor/model/open';
import { useImports } from '../library/importing';
import { randomLaunch } from '../shared/launch';
import { RandomDialog } from './random-dialog';

function playDailyPuzzle(): void {
  play(randomLaunch({ kind: 'puzzle', key: dailyKey(localDay(Date.now())) }, true));
}

/** All that is not the campaign, in the order of the pictures. */
export function MenuButtons(): ReactNode {
  const [asksRandom, setAsksRandom] = useState(false);
  const isImporting = useImports() > 0;
  const buttons: readonly (readonly [string, () => void])[] = [
    [t('so_long.random.title'), () => setAsksRandom(true)],
    [t('so_long.random.daily'), playDailyPuzzle],
    [t('so_long.menu.imported'), () => goTo({ screen: 'game', game: 'so_long', page: 'library' })],
    [t('so_long.menu.editor'), () => openEditor()],
  ];
  return (
    <div className="menu-buttons">
      {buttons.map(([name, enter], index) => (
        <button key={name} type="button" className="menu-button" onClick={enter}>
          <Picture className="pixel-art" src={picturesUrl} alt="" style={{ '--picture': index } as CSSProperties} />
          <span>{name}</span>
        </button>
      ))}
      <output className="badge">{isImporting && t('so_long.library.importing')}</output>
      {asksRandom && <RandomDialog onClose={() => setAsksRandom(false)} />}
    </div>
  );
}
