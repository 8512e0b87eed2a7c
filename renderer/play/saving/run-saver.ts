import type { Recording, Run } from '../../../games/core/run';
import type { SavedRun } from '../../../electron/contract/replies';
import { Playthrough } from '../../../games/core/playthrough';
import type { Launch } from '../mode/launch';
import type { Opponent } from '../../../electron/contract/schemas';
import { TICKS_PER_SECOND } from '../../../games/core/game';

/** A crash may lose at most five seconds of play, and this is well within that. */
const CHECKPOINT_TICKS = 3 * TICKS_PER_SECOND;

export interface RunEntry {
  readonly player: string;
  readonly recording: Recording;
  readonly title: string;
}

export interface RunStorage {
  /** Never rejects. Null for a run that could not be saved. */
  save(entry: RunEntry): Promise<SavedRun | null>;
  suspend(entry: RunEntry, opponent: Opponent | undefined): Promise<void>;
  abandon(runId: string): Promise<void>;
}

export interface FinishedRun {
  readonly run: Run;
  readonly saved: SavedRun | null;
}

interface OwnRun {
  readonly name: string;
  readonly runId: string;
  readonly playthrough: Playthrough;
}

/** Stores one person's run: a checkpoint now and then while it goes on, and the run once it has ended. */
export class RunSaver {
  /** The tick of the last checkpoint that was begun, and whether that one failed. */
  private checkpointTick: number;
  private checkpointFailed = false;
  private settled: Promise<SavedRun | null> | undefined;

  constructor(
    private readonly run: OwnRun,
    private readonly launch: Launch,
    private readonly storage: RunStorage,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.checkpointTick = run.playthrough.tick;
  }

  /** True once the run is being saved or given up, and so is no longer suspended. */
  get isSettled(): boolean {
    return this.settled !== undefined;
  }

  checkpointIfDue(): void {
    if (this.run.playthrough.tick - this.checkpointTick >= CHECKPOINT_TICKS) this.checkpoint();
  }

  /** Stores nothing if nothing has changed, unless `always`. */
  checkpoint({ always = false } = {}): void {
    const { tick } = this.run.playthrough;
    if (this.settled || this.launch.testPlay) return;
    if (!always && tick === this.checkpointTick && !this.checkpointFailed) return;
    this.checkpointTick = tick;
    this.checkpointFailed = false;
    this.storage.suspend(this.entry(), this.launch.opponent).catch((error: unknown) => {
      this.checkpointFailed = true;
      this.onFault(error);
    });
  }

  /** Saves once, however often it is called. */
  save(): Promise<SavedRun | null> {
    return (this.settled ??= this.launch.testPlay ? Promise.resolve(null) : this.storage.save(this.entry()));
  }

  /** A run that has earned a rank is recorded with it. */
  giveUp(): Promise<SavedRun | null> {
    if (this.run.playthrough.outcome().rank !== null) return this.save();
    return (this.settled ??= this.storage
      .abandon(this.run.runId)
      .catch(this.onFault)
      .then(() => null));
  }

  async finished(): Promise<FinishedRun> {
    const saved = await this.save();
    const { recording, player, title } = this.entry();
    const outcome = this.run.playthrough.outcome();
    return { saved, run: saved?.run ?? { ...recording, origin: 'own', player, title, playedAt: Date.now(), outcome } };
  }

  private entry(): RunEntry {
    const { name, runId, playthrough } = this.run;
    const recording = { id: runId, setup: playthrough.setup, inputs: playthrough.log.toBytes() };
    return { player: name, recording, title: this.launch.title ?? '' };
  }
}
