import { Brush, Maximize, PaintBucket, Redo2, Scaling, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Choice } from '../../../ui/controls/fields';
import { KeyCaps } from '../../../ui/controls/keys';
import { widthOf } from './model/grid';
import { redo, undo, useEditor, zoomBy } from './model/store';

const TOOLS = [
  { tool: 'brush', Icon: Brush, code: 'KeyB' },
  { tool: 'fill', Icon: PaintBucket, code: 'KeyF' },
] as const;

export function Toolbar(): ReactNode {
  const chosen = useEditor((state) => state.tool);
  const { past, present, future } = useEditor((state) => state.history);
  const size = { width: widthOf(present), height: present.length };
  const options = TOOLS.map(({ tool, Icon, code }) => ({
    value: tool,
    label: (
      <>
        <Icon aria-hidden size={16} />
        {t(`so_long.editor.tools.${tool}`)}
        <span className="editor-roomy" aria-hidden>
          <KeyCaps codes={[code]} />
        </span>
      </>
    ),
  }));
  return (
    <div className="editor-toolbar">
      <Choice
        hideLabel
        label={t('so_long.editor.tool')}
        value={chosen}
        options={options}
        onChange={(tool) => useEditor.setState({ tool })}
      />
      <IconButton icon={Undo2} label={t('so_long.editor.undo')} aria-disabled={past.length === 0} onClick={undo} />
      <IconButton icon={Redo2} label={t('so_long.editor.redo')} aria-disabled={future.length === 0} onClick={redo} />
      <Button
        tone="quiet"
        icon={Scaling}
        className="editor-size"
        title={t('so_long.editor.resize.title')}
        aria-label={t('so_long.editor.resize.open', size)}
        onClick={() => useEditor.setState({ dialog: 'resize' })}
      >
        {t('so_long.editor.size', size)}
      </Button>
      <IconButton icon={ZoomOut} label={t('so_long.editor.zoomOut')} onClick={() => zoomBy(-1)} />
      <IconButton icon={ZoomIn} label={t('so_long.editor.zoomIn')} onClick={() => zoomBy(1)} />
      <IconButton
        icon={Maximize}
        label={t('so_long.editor.zoomToFit')}
        onClick={() => useEditor.setState({ zoom: null })}
      />
    </div>
  );
}
