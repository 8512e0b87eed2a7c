import { ClipboardPaste, FileDown, FilePlus2, Play, Save, SaveAll } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { routesOf } from '../../../../games/so_long/puzzle/solver/routes';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { KeyCaps } from '../../../ui/controls/keys';
import { Screen } from '../../../ui/screen/screen';
import { usePar } from '../shared/use-par';
import { Board } from './board';
import { askToSave, askToSaveAs, exportMap, testPlay } from './model/commands';
import { Dialogs } from './dialogs';
import './editor.css';
import { FaultPanel } from './fault-panel';
import { widthOf } from './model/grid';
import { useRequest } from './model/open';
import { Palette } from './palette';
import { ParPanel } from './par-panel';
import { StatusLine } from './status-line';
import { answerRequest, blankDraft, isUnsaved, shownRows, switchTo, useEditor } from './model/store';
import { inspect } from './model/inspection';
import { Toolbar } from './toolbar';
import { useShortcuts } from './use-shortcuts';

/** A map with more tiles is checked only when a stroke ends, so that painting does not lag. */
const MOST_TILES_CHECKED_LIVE = 40_000;

function FileButtons({ valid }: { readonly valid: boolean }): ReactNode {
  return (
    <>
      <IconButton icon={FilePlus2} label={t('so_long.editor.new')} onClick={() => switchTo(blankDraft())} />
      <IconButton
        icon={ClipboardPaste}
        label={t('so_long.editor.paste.title')}
        onClick={() => useEditor.setState({ dialog: 'paste' })}
      />
      <Button icon={FileDown} aria-disabled={!valid} onClick={() => void exportMap()}>
        {t('so_long.editor.export.label')}
      </Button>
      <IconButton icon={SaveAll} label={t('so_long.editor.save.as')} aria-disabled={!valid} onClick={askToSaveAs} />
      <Button icon={Save} aria-disabled={!valid} onClick={askToSave}>
        {t('common.save')}
      </Button>
    </>
  );
}

function MapName(): ReactNode {
  const name = useEditor((state) => state.name);
  const unsaved = useEditor(isUnsaved);
  return (
    <div className="editor-name">
      <bdi title={name}>{name}</bdi>
      {unsaved && <span className="badge">{t('so_long.editor.unsaved')}</span>}
    </div>
  );
}

function EditorBody(): ReactNode {
  const rows = useEditor((state) => {
    const { present } = state.history;
    return widthOf(present) * present.length > MOST_TILES_CHECKED_LIVE ? present : shownRows(state);
  });
  const inspection = useMemo(() => inspect(rows), [rows]);
  const search = usePar(inspection.setup, { keep: false });
  const showsRoute = useEditor((state) => state.showsRoute);
  const best = showsRoute ? search.par?.route : undefined;
  const route = useMemo(
    () => (best && inspection.setup ? routesOf(inspection.setup).legs(best) : undefined),
    [inspection, best],
  );
  const { valid } = inspection.report;
  useShortcuts();
  return (
    <Screen title={t('so_long.editor.title')} game="so_long" className="editor" actions={<FileButtons valid={valid} />}>
      <div className="editor-body">
        <Toolbar />
        <Board inspection={inspection} route={route} />
        <Palette />
      </div>
      <div className="editor-side">
        <MapName />
        <ParPanel inspection={inspection} search={search} />
        <FaultPanel inspection={inspection} winnable={search.winnable} />
        <Button tone="primary" icon={Play} aria-disabled={!valid} onClick={testPlay}>
          {t('so_long.editor.test')}
          <span aria-hidden>
            <KeyCaps codes={['KeyT']} />
          </span>
        </Button>
      </div>
      <StatusLine />
      <Dialogs />
    </Screen>
  );
}

export default function Editor(): ReactNode {
  const request = useRequest((state) => state.request);
  useEffect(() => {
    if (request) void answerRequest(request);
  }, [request]);
  return request ? (
    <Screen title={t('so_long.editor.title')} game="so_long">
      {null}
    </Screen>
  ) : (
    <EditorBody />
  );
}
