import type { LogLine } from '../../../../games/maze/lab/debugger/bot-log';
import { type Parting, partingOf } from '../../../../games/maze/lab/debugger/findings';
import {
  type BenchAction,
  type BenchFrame,
  type Inspected,
  type Inspection,
  MOST_LOG_LINES,
} from '../../../../games/maze/lab/debugger/frame';
import { Cached, type Pane } from './pane';

const COMMANDS_BEFORE = 60;
const COMMANDS_AFTER = 4;

/** One or two panes on one clock. The window hands it time and actions, and takes a frame in return. */
export class Bench {
  /** The pane that was last sought in. The other one shows the same time. */
  private leader: Pane | undefined;
  private readonly partings = new Cached<Parting | undefined>();
  private readonly visits = new Cached<number[]>();
  private readonly matches = new Cached<LogLine[]>();

  constructor(readonly panes: readonly Pane[]) {}

  advance(beats: number, actions: readonly BenchAction[], inspection: Inspection): BenchFrame {
    const { panes } = this;
    const inspected = panes[inspection.pane] ?? panes[0]!;
    for (const action of actions) {
      this.act(action, inspected, inspection);
      for (const pane of panes) {
        if (this.leader && pane !== this.leader) pane.playhead.follow(this.leader.playhead);
        pane.proceed();
      }
    }
    if (beats > 0) this.leader = undefined;
    for (const pane of panes) {
      if (beats > 0) pane.playhead.advance(beats);
      else if (this.leader && pane !== this.leader) pane.playhead.follow(this.leader.playhead);
      pane.proceed();
    }
    return {
      panes: panes.map((pane) => pane.frame()),
      inspected: this.inspect(inspected, inspection),
      parting: this.parting(),
    };
  }

  private act(action: BenchAction, pane: Pane, { withDrawing, cell }: Inspection): void {
    const { playhead, recording } = pane;
    this.leader = pane;
    if (typeof action === 'object') {
      if ('position' in action) return playhead.seek(action.position);
      // The timeline's far end is the recording's end, with all that came after the last move.
      return playhead.seekMove(action.move > 0 && action.move === recording.track.moves ? Infinity : action.move);
    }
    switch (action) {
      case 'nextMove':
      case 'previousMove':
        return playhead.stepMove(action === 'nextMove' ? 1 : -1);
      case 'nextCommand':
      case 'previousCommand':
        return playhead.stepCommand(action === 'nextCommand' ? 1 : -1, withDrawing);
      case 'nextVisit':
      case 'previousVisit': {
        const visits = this.visitsOf(pane, cell);
        const visit =
          action === 'nextVisit'
            ? (visits.find((move) => move > playhead.move) ?? visits[0])
            : (visits.findLast((move) => move < playhead.move) ?? visits.at(-1));
        return visit === undefined ? playhead.seek(playhead.position) : playhead.seekMove(visit);
      }
      case 'parting':
      case 'pause':
      case 'skip':
      case 'reset':
        this.leader = undefined;
        return this.panes.forEach((each, index) => this.actOnAll(action, each, index));
    }
  }

  private actOnAll(
    action: 'parting' | 'pause' | 'skip' | 'reset',
    { playhead, recording, end }: Pane,
    index: number,
  ): void {
    if (action === 'skip') return playhead.skipToEnd();
    if (action === 'reset' && !end) recording.mouse.wasReset = true;
    playhead.seek((action === 'parting' ? this.parting()?.positions[index] : undefined) ?? playhead.position);
  }

  private parting(): Parting | undefined {
    const [left, right] = this.panes;
    if (!left || !right || left.end?.ended === 'failed' || right.end?.ended === 'failed') return undefined;
    // A run that was stopped might well have gone the same way.
    const areOver = this.panes.map(({ end }) => end !== null && end.ended !== 'stopped');
    const inputs = [left.recording.track.moves, right.recording.track.moves, areOver];
    return this.partings.get(inputs, () => partingOf([left.recording, right.recording], areOver));
  }

  private visitsOf(pane: Pane, cell: number | null): number[] {
    const { track } = pane.recording;
    return cell === null
      ? []
      : this.visits.get([this.panes.indexOf(pane), cell, track.moves], () => track.visits(cell));
  }

  private inspect(pane: Pane, { withDrawing, search, cell }: Inspection): Inspected {
    const { playhead, recording } = pane;
    const { log } = recording;
    const { move, position } = playhead;
    const visits = this.visitsOf(pane, cell);
    return {
      commands: playhead
        .commandsAround(COMMANDS_BEFORE, COMMANDS_AFTER, withDrawing)
        .map((at) => ({ ...recording.exchangeAt(at), position: at })),
      log: search
        ? this.matches.get([this.panes.indexOf(pane), search, log.count], () => log.search(search, MOST_LOG_LINES))
        : log.upTo(position, MOST_LOG_LINES),
      visits: [visits.findLastIndex((visit) => visit <= move) + 1, visits.length],
    };
  }
}
