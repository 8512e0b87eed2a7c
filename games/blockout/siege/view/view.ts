import type { Texture } from 'pixi.js';
import { TICKS_PER_SECOND } from '../../../core/game';
import { lerp } from '../../../core/numbers';
import type { ArenaStage } from '../../../drawing/arena/arena-stage';
import { ArenaView } from '../../../drawing/arena/arena-view';
import type { Spot } from '../../../drawing/arena/effects';
import type { Context } from '../../../drawing/arena/seat-look';
import type { Frame, Sound, ViewServices } from '../../../drawing/view';
import { comboPitch, SOUNDS } from '../../shared/view/sounds';
import { depthOf } from '../rules/bricks';
import {
  COLUMNS,
  DEADLY_ROW,
  type Field,
  HEIGHT,
  PADDLE_Y,
  ROW_HEIGHT,
  type SiegeEvent,
  type SiegeLevel,
  type SiegeState,
} from '../rules/state';
import * as art from './art';

const SEND: Sound = [0.4, 0, 330, 0.01, 0.08, 0.16, 2, 1, 9];
const CANCEL: Sound = [0.4, 0, 1175, 0, 0.04, 0.2, 0, 1, 0, 0, 393, 0.05];
const LAND: Sound = [0.6, 0.05, 70, 0, 0.06, 0.22, 2, 1.5, -0.4, 0, 0, 0, 0, 2];
const BURIED: Sound = [0.9, 0.05, 90, 0.01, 0.3, 0.6, 4, 1.4, -0.3, 0, 0, 0, 0, 1.5];
const SLIDE_MS = 140;

function placeOfCell(seat: number, cell: number): Spot {
  return {
    x: art.fieldLeft(seat) + (cell % COLUMNS) + 0.5,
    y: art.TRAY + (Math.floor(cell / COLUMNS) + 0.5) * ROW_HEIGHT,
  };
}

function placeInTray(seat: number, place: number): Spot {
  return { x: art.fieldLeft(seat) + 1.9 + 1.4 * place, y: art.TRAY / 2 };
}

export class SiegeView extends ArenaView<SiegeLevel, SiegeState, SiegeEvent> {
  /** By seat: how long its wall has yet to slide down after a new row. */
  private readonly slideMs: number[];

  constructor(level: SiegeLevel, services: ViewServices) {
    super(level, services, { width: art.fieldLeft(level.seats), height: art.TRAY + HEIGHT + 0.2 });
    this.slideMs = this.looks.map(() => 0);
  }

  protected paintGround(context: Context, unit: number): void {
    art.paintFields(context, this.looks, unit);
  }

  protected placeOfSeat(_state: SiegeState, seat: number): Spot {
    return { x: art.fieldLeft(seat) + COLUMNS / 2, y: art.TRAY + HEIGHT / 2 };
  }

  protected drawState(state: SiegeState, frame: Frame): void {
    state.fields.forEach((field, seat) => {
      const corner = { x: art.fieldLeft(seat) + 0.5, y: art.TRAY / 2 };
      this.putBadge(seat, corner, 0.45);
      this.putCrown(state, seat, { x: corner.x + 0.42, y: corner.y - 0.36 });
      if (!field.out) this.drawField(field, seat, frame);
    });
    state.fields.forEach(({ out }, seat) => out && this.drawBuried(state, seat, out));
  }

  protected react(event: SiegeEvent, state: SiegeState): void {
    const { effects, looks } = this;
    const { seat } = event;
    const { ball, waiting } = state.fields[seat]!;
    const atBall = { x: art.fieldLeft(seat) + ball.x, y: art.TRAY + ball.y };
    switch (event.type) {
      case 'pop':
        this.play(SOUNDS.destroyed, comboPitch(event.combo - 1));
        for (const cell of event.cells) effects.sparks(placeOfCell(seat, cell), art.brickColour(event.colour), 3, 1);
        if (event.combo >= this.level.revision.comboPerRow) effects.caption(atBall, `×${event.combo}`, '#fff1d0');
        return;
      case 'send': {
        const goal = placeInTray(event.to, state.fields[event.to]!.waiting.length - 1);
        this.play(SEND);
        return effects.add(420, (stage, share) =>
          stage.put(
            this.waitingRow(stage, seat),
            lerp(atBall.x, goal.x, share),
            lerp(atBall.y, goal.y, Math.sqrt(share)),
          ),
        );
      }
      case 'cancel':
        this.play(CANCEL);
        return effects.ring(placeInTray(seat, waiting.length), '#ffffff', 1.1);
      case 'land':
      case 'row':
        this.slideMs[seat] = SLIDE_MS;
        if (event.type === 'row') return;
        this.play(LAND);
        return effects.sparks(placeOfCell(seat, COLUMNS >> 1), looks[event.from]!.colour, 10, 3);
      case 'drop':
        this.play(SOUNDS.cracked);
        return effects.ring(placeOfCell(seat, event.cell), looks[event.from]!.colour, 0.9);
      case 'buried':
        this.play(BURIED);
        effects.shake(0.25);
        for (const colour of [1, 2, 3, 4])
          effects.sparks(this.placeOfSeat(state, seat), art.brickColour(colour), 12, 5);
        if (event.by !== null && event.lost > 0)
          effects.caption(this.placeOfSeat(state, event.by), `+${event.lost}`, looks[event.by]!.colour, 1.4);
        return;
      case 'miss':
        this.play(SOUNDS.lost);
        if (event.lost > 0) effects.caption(atBall, `-${event.lost}`, art.DANGER, 1);
        return effects.sparks(atBall, art.DANGER, 12, 1.8);
      case 'back':
        return this.play(SOUNDS.served);
      case 'paddle':
        return this.play(SOUNDS.paddle, 1 + seat / 8);
      case 'edge':
        return;
    }
  }

  private waitingRow(stage: ArenaStage, from: number): Texture {
    return stage.picture(`row ${from}`, 1.35, 0.7, (context) => art.paintWaitingRow(context, this.looks[from]!.colour));
  }

  private drawField(
    { cells, ball, paddle, waiting }: Field,
    seat: number,
    { timeMs, elapsedMs, fraction }: Frame,
  ): void {
    const { stage, level } = this;
    const left = art.fieldLeft(seat);
    const rise =
      ((this.slideMs[seat] = Math.max(0, this.slideMs[seat]! - (elapsedMs || SLIDE_MS))) / SLIDE_MS) * ROW_HEIGHT;
    cells.forEach((colour, cell) => {
      if (colour === 0) return;
      const { x, y } = placeOfCell(seat, cell);
      stage.put(
        stage.picture(`brick ${colour}`, 1, ROW_HEIGHT, (context) => art.paintSiegeBrick(context, colour, stage.unit)),
        x,
        y - rise,
      );
    });
    if (depthOf(cells) + waiting.length >= DEADLY_ROW - 1) {
      const warning = stage.picture('warning', COLUMNS, 0.16, (context) => {
        context.fillStyle = art.DANGER;
        context.fillRect(-COLUMNS, -1, 2 * COLUMNS, 2);
      });
      stage.put(warning, left + COLUMNS / 2, art.TRAY + DEADLY_ROW * ROW_HEIGHT, 0.7 + 0.3 * Math.sin(timeMs / 110));
    }
    waiting.forEach(({ from, ticks }, place) => {
      const { x, y } = placeInTray(seat, place);
      const nearness = 1 - Math.max(0, ticks) / level.revision.warningTicks;
      stage.put(
        this.waitingRow(stage, from),
        x + 0.07 * nearness ** 3 * Math.sin(timeMs / 22),
        y - 0.2 + 0.45 * nearness,
      );
    });
    const { paddleWidth } = level.revision;
    const bar = stage.picture(`paddle ${seat}`, paddleWidth, 0.4, (context) =>
      art.paintPaddle(context, this.looks[seat]!.colour, paddleWidth),
    );
    stage.put(bar, left + lerp(paddle.previousX, paddle.x, fraction), art.TRAY + PADDLE_Y + 0.17);
    const [x, y] = [left + lerp(ball.previousX, ball.x, fraction), art.TRAY + lerp(ball.previousY, ball.y, fraction)];
    const picture = stage.picture('ball', 0.9, 0.9, art.paintBall);
    for (const back of ball.held > 0 ? [0] : [0.44, 0.22, 0])
      stage.put(picture, x - back * ball.dx, y - back * ball.dy, 1 - 1.9 * back);
  }

  private drawBuried(state: SiegeState, seat: number, out: NonNullable<Field['out']>): void {
    const { stage } = this;
    const [{ x, y }, { colour }] = [this.placeOfSeat(state, seat), this.looks[seat]!];
    stage.put(stage.text(String(Math.ceil(out.ticks / TICKS_PER_SECOND)), colour, 2.4), x, y, 0.8);
    const row = depthOf(state.fields[out.seat]!.cells, out.column);
    const aim = placeOfCell(out.seat, row * COLUMNS + out.column);
    stage.put(
      stage.picture(`sights ${seat}`, 1, ROW_HEIGHT, (context) => art.paintSights(context, colour)),
      aim.x,
      aim.y,
    );
    this.putBadge(seat, { x: aim.x, y: aim.y + 0.8 }, 0.45);
  }
}
