import { type CSSProperties, type ReactNode, useState } from 'react';
import picturesUrl from '../../../../assets/art/so_long/doors.png';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { goTo } from '../../../platform/navigation/places';
import { openEditor } from '../editor/model/open';
import { importMaps, useImports } from '../library/importing';
import { playBonusDaily, RandomDialog } from './random-dialog';
import { SkinPickerDialog } from './skin-picker';
import { openVerdicts } from '../verdicts/view';

/** All that is not the campaign, in the order of the pictures. */
export function MenuButtons(): ReactNode {
  const [asking, setAsking] = useState<'random' | 'skins' | null>(null);
  const isImporting = useImports() > 0;
  const buttons: readonly (readonly [string, () => void])[] = [
    [t('so_long.random.title'), () => setAsking('random')],
    [t('so_long.campaign.random.daily'), playBonusDaily],
    [t('so_long.menu.imported'), () => goTo({ screen: 'game', game: 'so_long', page: 'library' })],
    [t('so_long.menu.import'), () => void importMaps()],
    [t('so_long.menu.editor'), () => openEditor()],
    [t('so_long.menu.skins'), () => setAsking('skins')],
    [t('so_long.library.verdicts'), () => openVerdicts()],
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
      {asking === 'random' && <RandomDialog onClose={() => setAsking(null)} />}
      {asking === 'skins' && <SkinPickerDialog onClose={() => setAsking(null)} />}
    </div>
  );
}
