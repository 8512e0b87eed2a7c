import { STANDSTILL_QUESTIONS } from '../limits';
import type { Recording } from './recording';
import type { Pose } from './track';

const FRAMES_TO_CATCH_UP = 12;
/** The bot is kept so far ahead of the picture, so that its next move is ready. */
const BEATS_AHEAD = 1;

/** The moment of a recording that is on show. At the recording's end it also sets the pace of the bot. */
export class Playhead {
  position = 0;
  private beats = 0;
  private isSkipping = false;
  private allowedQuestions = STANDSTILL_QUESTIONS;

  constructor(private readonly recording: Recording) {}

  get move(): number {
    return this.recording.track.moveAt(this.position);
  }

  get pose(): Pose {
    return this.recording.track.pose(this.move, this.beats);
  }

  get isAtEnd(): boolean {
    const { length, track } = this.recording;
    return this.position === length && this.beats >= track.beatsOf(track.moves);
  }

  /** Whether the bot may go on. One that only stands and asks is slowed to a question a frame. */
  get wantsMore(): boolean {
    const { track, idleQuestions } = this.recording;
    if (idleQuestions >= this.allowedQuestions) return false;
    return this.isSkipping || track.beatsOf(track.moves) <= this.beats + BEATS_AHEAD;
  }

  /** A bot that fell behind may catch up on a few frames, and loses the rest. */
  advance(beats: number): void {
    const { track, length, idleQuestions } = this.recording;
    const end = track.beatsOf(track.moves);
    this.allowedQuestions = Math.max(STANDSTILL_QUESTIONS, idleQuestions + 1);
    this.beats = this.isSkipping ? end : Math.min(this.beats, end + FRAMES_TO_CATCH_UP * beats) + beats;
    const move = track.moveDuring(this.beats);
    const isDone = move === track.moves && this.beats >= end;
    this.position = Math.max(this.position, isDone ? length : track.positionOf(move));
  }

  /** Lets the bot run at full speed, until the next seek. */
  skipToEnd(): void {
    this.isSkipping = true;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.recording.length));
    this.beats = this.recording.track.beatsOf(this.move);
    this.isSkipping = false;
  }

  /** Goes to the time that another playhead shows. */
  follow({ beats }: Playhead): void {
    const { track, length } = this.recording;
    const end = track.beatsOf(track.moves);
    this.seek(beats > end ? length : track.positionOf(track.moveDuring(beats)));
    this.beats = beats;
  }

  /** To just after a move. Past the last one is the recording's end. */
  seekMove(move: number): void {
    const { track, length } = this.recording;
    this.seek(move > track.moves ? length : track.positionOf(move));
  }

  stepMove(way: 1 | -1): void {
    this.seekMove(way > 0 ? this.move + 1 : this.recording.track.moveAt(this.position - 1));
  }

  stepCommand(way: 1 | -1, withDrawing: boolean): void {
    this.seek(this.nextCommand(this.position, way, withDrawing) ?? (way > 0 ? this.recording.length : 0));
  }

  /** The positions of the commands before and after this moment. */
  commandsAround(before: number, after: number, withDrawing: boolean): number[] {
    const walk = (from: number, way: 1 | -1, most: number): number[] => {
      const found: number[] = [];
      for (let at = this.nextCommand(from, way, withDrawing); at && found.push(at) < most;) {
        at = this.nextCommand(at, way, withDrawing);
      }
      return found;
    };
    return [...walk(this.position + 1, -1, before).reverse(), ...walk(this.position, 1, after)];
  }

  private nextCommand(from: number, way: 1 | -1, withDrawing: boolean): number | undefined {
    for (let position = from + way; position >= 1 && position <= this.recording.length; position += way) {
      if (withDrawing || this.recording.exchangeAt(position).reply !== null) return position;
    }
    return undefined;
  }
}
