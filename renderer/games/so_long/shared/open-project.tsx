import { Shirt } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { openPage } from './open-page';

interface ProjectView {
  /** A folder's, or a loose map's. */
  readonly id: string;
  /** The map on show. At first it is the one that shows the project best. */
  readonly mapId?: string;
}

/** It outlives the screen, so that coming back from a map finds it as it was left. */
export const useProjectView = create<ProjectView>(() => ({ id: '' }));

export function openProject(id: string, mapId?: string): void {
  useProjectView.setState({ id, mapId });
  openPage('project');
}

type ButtonProps = ProjectView & { readonly name: string; readonly hasText?: boolean };

export function ProjectButton({ id, mapId, name, hasText }: ButtonProps): ReactNode {
  const label = t('so_long.skins.of', { name });
  const button = { icon: Shirt, onClick: () => openProject(id, mapId) };
  if (!hasText) return <IconButton {...button} label={label} />;
  return (
    <Button {...button} aria-label={label}>
      {t('so_long.skins.button')}
    </Button>
  );
}
