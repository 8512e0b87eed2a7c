import { Download, Table, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../texts/translate';
import { Button } from '../components/button';
import { ask } from '../state/ipc';
import { openAll } from '../state/openings';
import { confirmExport } from '../state/saving';

export function DataSettings(): ReactNode {
  return (
    <section className="panel stack">
      <h2>{t('data.title')}</h2>
      <p className="muted">{t('data.note')}</p>
      <div className="row">
        <Button icon={Download} onClick={() => void ask('data.export').then(confirmExport)}>
          {t('data.export')}
        </Button>
        <Button icon={Upload} onClick={() => void ask('data.import').then(openAll)}>
          {t('data.import')}
        </Button>
        <Button icon={Table} onClick={() => void ask('data.exportCsv').then(confirmExport)}>
          {t('data.csv')}
        </Button>
      </div>
    </section>
  );
}
