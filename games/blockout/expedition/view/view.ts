import type { ViewServices } from '../../../drawing/view';
import type { ExpeditionEvent, ExpeditionLevel, ExpeditionState } from '../rules/state';
import { FieldView } from '../../shared/view/field-view';
import { type Layout, tallShape } from '../../shared/view/layout';
import { paddleColour } from '../../shared/view/paddle-colour';
import type { Field } from '../rules/field';
import { Playfield, type ExpeditionTexts } from './playfield';
import { ExpeditionSounds } from './sounds';

export type { ExpeditionTexts };

export class ExpeditionView extends FieldView<ExpeditionLevel, ExpeditionState, ExpeditionEvent> {
  readonly isOpaque = true;
  private readonly sounds = new ExpeditionSounds(this.services);

  constructor(
    services: ViewServices,
    private readonly field: Field,
    private readonly texts: ExpeditionTexts,
  ) {
    super(services, tallShape(field.width));
  }

  protected createArena(layout: Layout): Playfield {
    return new Playfield(layout, this.field, this.texts, paddleColour(this.services));
  }

  protected play(event: ExpeditionEvent, timeMs: number): void {
    this.sounds.play(event, timeMs);
  }
}
