import type { ViewServices } from '../../../drawing/view';
import type { ClassicEvent, ClassicLevel, ClassicState } from '../rules/state';
import { FieldView } from '../../shared/view/field-view';
import type { Layout } from '../../shared/view/layout';
import { type BlockoutTexts, Playfield } from './playfield';
import { playEvent } from './sounds';
import { paddleColour } from '../../shared/view/paddle-colour';
import { AMBER } from '../../shared/view/palette';

export class BlockoutView extends FieldView<ClassicLevel, ClassicState, ClassicEvent> {
  constructor(
    services: ViewServices,
    private readonly texts: BlockoutTexts,
  ) {
    super(services);
  }

  protected createArena(layout: Layout): Playfield {
    return new Playfield(layout, this.texts, paddleColour(this.services) ?? AMBER);
  }

  protected play(event: ClassicEvent): void {
    playEvent(this.services, event);
  }
}
