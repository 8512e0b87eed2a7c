import { type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import { MAX_SIDE } from '../../../../games/so_long/ber/report';
import { t } from '../../../../games/text/translate';
import { ConfirmDialog, FormDialog } from '../../../ui/controls/dialog';
import { TextField } from '../../../ui/controls/fields';
import { PromptDialog } from '../../../ui/controls/prompt-dialog';
import { pasteText, saveMap } from './model/commands';
import { MIN_SIDE, resize, widthOf } from './model/grid';
import { discardFor, edit, useEditor } from './model/store';

const close = (): void => useEditor.setState({ dialog: null, waiting: null });
const COMMON = { game: 'so_long', onClose: close } as const;

function sideError(text: string): string | undefined {
  const fits = /^\s*\d+\s*$/.test(text) && Number(text) >= MIN_SIDE && Number(text) <= MAX_SIDE;
  return fits ? undefined : t('so_long.editor.resize.range', { least: MIN_SIDE, most: MAX_SIDE });
}

function ResizeDialog(): ReactNode {
  const rows = useEditor((state) => state.history.present);
  const [sides, setSides] = useState({ width: String(widthOf(rows)), height: String(rows.length) });
  const [refused, setRefused] = useState(false);
  const submit = (): void => {
    if (sideError(sides.width) ?? sideError(sides.height)) return setRefused(true);
    edit(() => resize(rows, Number(sides.width), Number(sides.height)));
    useEditor.setState({ zoom: null, dialog: null });
  };
  return (
    <FormDialog
      {...COMMON}
      title={t('so_long.editor.resize.title')}
      submitLabel={t('so_long.editor.resize.title')}
      onSubmit={submit}
    >
      <div className="editor-sides">
        {(['width', 'height'] as const).map((side) => (
          <TextField
            key={side}
            autoFocus={side === 'width'}
            inputMode="numeric"
            label={t(`so_long.editor.resize.${side}`)}
            value={sides[side]}
            error={refused ? sideError(sides[side]) : undefined}
            onChange={(text) => setSides({ ...sides, [side]: text })}
          />
        ))}
      </div>
      <p className="muted">{t('so_long.editor.resize.note')}</p>
    </FormDialog>
  );
}

function PasteDialog(): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const submit = (): void => {
    const refusal = pasteText(text);
    if (refusal) setError(refusal);
    else close();
  };
  return (
    <FormDialog
      {...COMMON}
      title={t('so_long.editor.paste.title')}
      submitLabel={t('so_long.editor.paste.confirm')}
      onSubmit={submit}
    >
      <Aria.TextField
        autoFocus
        className="field"
        validationBehavior="aria"
        isInvalid={error !== undefined}
        value={text}
        onChange={(value) => {
          setText(value);
          setError(undefined);
        }}
      >
        <Aria.Label className="label">{t('so_long.editor.paste.field')}</Aria.Label>
        <Aria.TextArea className="input editor-text" rows={9} wrap="off" spellCheck={false} />
        <Aria.FieldError className="field-error">
          <span role="alert">{error}</span>
        </Aria.FieldError>
      </Aria.TextField>
    </FormDialog>
  );
}

export function Dialogs(): ReactNode {
  const name = useEditor((state) => state.name);
  const dialog = useEditor((state) => state.dialog);
  const waiting = useEditor((state) => state.waiting);
  if (waiting) {
    return (
      <ConfirmDialog
        {...COMMON}
        title={t('so_long.editor.replace.title')}
        confirmLabel={t('so_long.editor.replace.confirm')}
        onConfirm={() => discardFor(waiting)}
      >
        {t('so_long.editor.replace.warning', { name })}
      </ConfirmDialog>
    );
  }
  if (dialog === 'resize') return <ResizeDialog />;
  if (dialog === 'paste') return <PasteDialog />;
  return (
    dialog === 'save' && (
      <PromptDialog
        {...COMMON}
        title={t('so_long.editor.save.title')}
        label={t('so_long.editor.save.name')}
        initial={name}
        onSubmit={saveMap}
      />
    )
  );
}
