import { FolderUp, Shirt } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MapEntry } from '../../../../electron/games/so_long/shared/channels';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { importFolder } from '../library/importing';
import { SkinDialog } from '../skins/skin-dialog';

const OFFERED = 6;

/** Asks which of the newest folders or single maps to skin. The others have a button in the map list. */
export function SkinPickerDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState<MapEntry>();
  const folders = useData('maps.folders');
  const loose = useData('maps.page', { folderId: null, search: '', start: 0, count: OFFERED });
  if (chosen) return <SkinDialog owner={chosen.id} name={chosen.name} onClose={onClose} />;
  // A map that comes with the arcade has its name for an id, and keeps our art.
  const ownMaps = loose.data?.filter(({ id, name }) => id !== name) ?? [];
  const owners = [...(folders.data?.slice(0, OFFERED) ?? []), ...ownMaps];
  const bringFolder = (): void => {
    onClose();
    void importFolder();
  };
  return (
    <Dialog game="so_long" title={t('so_long.menu.skins')} onClose={onClose}>
      <DataStatus of={[folders, loose]} />
      <p className="muted">{t('so_long.menu.skinsHint')}</p>
      <div className="picker-options">
        {owners.map((owner) => (
          <Button key={owner.id} icon={Shirt} onClick={() => setChosen(owner)}>
            <bdi>{owner.name}</bdi>
          </Button>
        ))}
      </div>
      <div className="dialog-actions">
        <Button icon={FolderUp} onClick={bringFolder}>
          {t('so_long.library.importFolder')}
        </Button>
        <Button autoFocus onClick={onClose}>
          {t('common.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
