import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import { useData } from '../../../platform/data/use-data';
import type { SoLongController } from './controller';
import { type Lesson, lessonOn } from './lessons';

function Prompt({ lesson, title }: { readonly lesson: Lesson; readonly title: string }): ReactNode {
  const isNew = useData('maps.one', { id: title }).data?.won === false;
  return (
    isNew && (
      <output className="panel coach">
        {lesson.actions.length > 0 && <ActionKeys all actions={lesson.actions} />}
        {lesson.padButton && <kbd className="coach-pad">{lesson.padButton}</kbd>}
        {t(`so_long.lessons.${lesson.deed}`)}
      </output>
    )
  );
}

/** Teaches one control at a time on the first maps, until it is used or the map has been won. */
export function Coach({
  title,
  controller,
}: {
  readonly title: string;
  readonly controller: SoLongController;
}): ReactNode {
  const done = useStore(controller.deeds);
  const isCaught = useStore(controller.catcher) !== null;
  const lesson = lessonOn(campaignMapOf(title)?.id ?? '', done);
  return lesson && !isCaught && <Prompt key={lesson.deed} lesson={lesson} title={title} />;
}
