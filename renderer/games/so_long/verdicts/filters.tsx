import { Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibraryFolder, VerdictPage, VerdictQuery } from '../../../../electron/games/so_long/shared/channels';
import type { Finding } from '../../../../games/so_long/ber/report';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Choice } from '../../../ui/controls/fields';
import { useVerdictView } from './view';
import './verdicts.css';

const KINDS = ['all', 'passes', 'fails', 'unwinnable', 'unplayable'] as const;

interface PickerProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly { readonly value: string; readonly label: string; readonly count?: number }[];
  readonly onChange: (value: string) => void;
}

/** For more options than fit in a row. */
function Picker({ label, value, options, onChange }: PickerProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const pick = (picked: string): void => {
    setIsOpen(false);
    onChange(picked);
  };
  return (
    <>
      <Button className="picker" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <span className="muted">{label}</span> <bdi>{options.find((option) => option.value === value)?.label}</bdi>
        <ChevronDown aria-hidden size={18} />
      </Button>
      {isOpen && (
        <Dialog game="so_long" title={label} onClose={() => setIsOpen(false)}>
          <div className="picker-options">
            {options.map((option) => (
              <Button
                key={option.value}
                autoFocus={option.value === value}
                aria-current={option.value === value}
                onClick={() => pick(option.value)}
              >
                <Check aria-hidden size={18} />
                <bdi>{option.label}</bdi>{' '}
                {option.count !== undefined && <span className="muted">{formatNumber(option.count)}</span>}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

interface FiltersProps {
  readonly table: VerdictPage;
  readonly folders: readonly LibraryFolder[];
}

function narrow(change: Partial<VerdictQuery>): void {
  useVerdictView.setState({ ...change, page: 0 });
}

export function Filters({ table, folders }: FiltersProps): ReactNode {
  const { scope, kind, fault } = useVerdictView();
  const isListed = fault === '' || table.faults.some(({ code }) => code === fault);
  const faults = isListed ? table.faults : [...table.faults, { code: fault as Finding['code'], count: 0 }];
  return (
    <div className="row">
      <Choice
        hideLabel
        label={t('so_long.import.verdict')}
        value={kind}
        options={KINDS.map((value) => ({
          value,
          label: `${t(`so_long.library.kinds.${value}`)} (${formatNumber(table.kinds[value])})`,
        }))}
        onChange={(chosen) => narrow({ kind: chosen })}
      />
      <Picker
        label={t('so_long.library.scope')}
        value={scope}
        options={[
          { value: 'all', label: t('so_long.library.allFiles') },
          { value: 'latest', label: t('so_long.library.latest') },
          ...folders.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(chosen) => narrow({ scope: chosen })}
      />
      <Picker
        label={t('so_long.library.fault')}
        value={fault}
        options={[
          { value: '', label: t('so_long.library.anyFault') },
          ...faults.map(({ code, count }) => ({ value: code, label: t(`so_long.library.faults.${code}`), count })),
        ]}
        onChange={(chosen) => narrow({ fault: chosen })}
      />
    </div>
  );
}
