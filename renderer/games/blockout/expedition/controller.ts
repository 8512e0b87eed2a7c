import { createStore } from 'zustand';
import { answersOf } from '../../../../games/blockout/expedition/rules/choices';
import { type FieldShape, tallShape } from '../../../../games/blockout/shared/view/layout';
import { awaitsChoice, choiceInput, LAUNCH } from '../../../../games/blockout/expedition/rules/rules';
import type { Boss, ExpeditionEvent, ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import type { Find } from '../../../../games/blockout/expedition/rules/finds';
import { ask } from '../../../platform/ipc';
import type { Action } from '../../../platform/input/actions';
import { TUTORIAL_STEPS } from './tutorial';
import { BlockoutController, type BlockoutRun, DIRECTIONS, PLAIN_PAUSE } from '../shared/controller';
import { Picker } from './picker';
import { listVariables } from './variables';
import type { KeyedLevel } from '../../../../games/core/keyed-level';

export type ExpeditionRun = BlockoutRun<ExpeditionState, ExpeditionEvent>;

/** The run stands still during a choice, so thinking adds no ticks. The answer is the next tick's input. */
export class ExpeditionController extends BlockoutController<ExpeditionState, ExpeditionEvent> {
  readonly picker = new Picker();
  /** The tick of the latest question. */
  readonly askedAt = createStore(() => this.run.playthrough.tick);
  readonly upgradesTaken = createStore(() => 0);
  private launching = false;
  private answer: number | null = null;
  private bossMet: Boss | null = null;

  constructor(run: ExpeditionRun) {
    super(run, (...rest) => listVariables(run.playthrough.level, ...rest), TUTORIAL_STEPS);
  }

  override next(level: KeyedLevel, state: ExpeditionState): number {
    const input = this.answer ?? super.next(level, state) | (this.launching ? LAUNCH : 0);
    if (this.launching) this.tutorial.complete('launch');
    this.answer = null;
    this.launching = false;
    return input;
  }

  /** The pad's lower button is `run`. */
  override press(action: Action): void {
    if (action === 'up' || action === 'run') this.launch();
    this.picker.move(DIRECTIONS[action] ?? 0);
    super.press(action);
  }

  override steer(x: number): void {
    this.picker.tilt(x);
    super.steer(x);
  }

  override releaseAll(): void {
    this.launching = false;
    super.releaseAll();
  }

  awaitsAnswer(): boolean {
    return !this.run.seat && this.isAsked();
  }

  override asksBeforeRestart(): boolean {
    return this.run.playthrough.tick > 0;
  }

  override sitsOut(): boolean {
    return super.sitsOut() || this.isAsked();
  }

  choose(place: number): void {
    if (!this.awaitsAnswer()) return;
    this.give(place);
    this.run.controls.resume();
  }

  /** During a choice, this closes the variables panel and shows the cards again. */
  override resume(): void {
    if (this.awaitsAnswer()) this.details.setState(PLAIN_PAUSE);
    super.resume();
  }

  override afterFrame(): void {
    super.afterFrame();
    const { playthrough, controls } = this.run;
    const { boss } = playthrough.state;
    if (boss && boss !== this.bossMet) this.collect(`met ${boss.kind}`);
    this.bossMet = boss;
    this.upgradesTaken.setState(playthrough.state.taken.length, true);
    for (const event of playthrough.events) {
      if (event.type === 'boss-beaten') this.collect(`beaten ${event.kind}`);
      if (event.type === 'upgraded') this.collect(`taken ${event.upgrade}`);
    }
    if (!this.awaitsAnswer()) return;
    this.askedAt.setState(playthrough.tick, true);
    if (!controls.isPaused()) controls.pause();
  }

  /** It never pauses: a click that came just too late for a held ball would stop the game. */
  protected override clickInPlay(): void {
    this.launch();
  }

  protected override mouseMoved(by: number): void {
    this.picker.slide(by);
  }

  protected override passInMatch(elapsedMs: number): void {
    super.passInMatch(elapsedMs);
    if (!this.isAsked()) return;
    const answers = answersOf(this.run.playthrough.state);
    this.picker.ask(answers.length, answers.length > 2 ? 1 : 0, elapsedMs);
  }

  protected override fieldShape(): FieldShape {
    return tallShape(this.run.playthrough.state.field.width);
  }

  /** An offer is recorded with the answer, so a card still says New if the player leaves and comes back. */
  private give(place: number): void {
    const offered = answersOf(this.run.playthrough.state).flatMap((answer) =>
      answer.type === 'take' ? [answer.id] : [],
    );
    if (offered.length > 0) this.collect(...offered.map((id) => `offered ${id}` as const));
    this.answer = choiceInput(place);
  }

  private isAsked(): boolean {
    return this.answer === null && awaitsChoice(this.run.playthrough.state);
  }

  /** In a match, the launch button also takes the highlighted card. */
  private launch(): void {
    const place = this.picker.take();
    if (place === null) this.launching = true;
    else this.give(place);
  }

  private collect(...finds: Find[]): void {
    void ask('blockout.collect', { finds, player: this.run.seat?.name });
  }
}
