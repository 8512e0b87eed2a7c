import { STEP_X, STEP_Y } from '../../../core/direction';
import type { State } from '../rules/rules';
import type { Level } from '../rules/level';
import { GROUND, THING } from '../../shared/pieces';
import { STAY, type Turn } from '../rules/turn';
import type { World } from '../../shared/worlds';
import type { Pose } from './pose';
import { FRAME_MS, frameAt, FRAMES_PER_ANIMATION } from '../../shared/view/sheet';
import { frameOnce, type Stage } from '../../shared/view/stage';
import { tileNoise } from '../../shared/view/terrain';

/** One floor tile in this many has grass on it. */
const GRASS_RARITY = 6;
/** A shine crosses the ice once in this many frames. */
const SHINE_PERIOD = 30;
/** A skin's exit that has no open picture is this faint while it is shut. */
const SHUT_ALPHA = 0.6;
const COVERED_SIZE = 2 / 3;

const THING_PARTS = {
  [THING.gem]: 'gem',
  [THING.key]: 'key',
  [THING.gate]: 'gate',
  [THING.trap]: 'trap',
  [THING.box]: 'box',
} as const;

/** The turn that is being played or taken back just now. */
function turnInMotion(state: State): Turn | null {
  return state.wait > 0 ? state.shown : null;
}

function isChanged({ changes }: Turn, tile: number): boolean {
  for (let index = 0; index < changes.length; index += 2) if (changes[index] === tile) return true;
  return false;
}

/** Draws what lies on the floor. It looks only at the tiles in view, so that the size of the map costs nothing. */
export class Floor {
  private readonly grass: string;
  private readonly gem: string;
  private readonly exit: string;
  private timeMs = 0;

  constructor(
    private readonly level: Level,
    private readonly stage: Stage,
    world: World,
  ) {
    this.grass = `${world}/grass`;
    this.gem = `${world}/gem`;
    this.exit = `${world}/${level.hatch ? 'hatch' : 'door'}`;
  }

  /** `openness` is the exits', from 0 to 1. */
  draw(state: State, hero: Pose, openness: number, timeMs: number): void {
    const { level } = this;
    const { viewport, tileSize, left, top } = this.stage;
    const turn = turnInMotion(state);
    const endX = Math.min(level.width, Math.ceil((left + viewport.width) / tileSize));
    const endY = Math.min(level.height, Math.ceil((top + viewport.height) / tileSize));
    this.timeMs = timeMs;
    for (let y = Math.max(0, Math.floor(top / tileSize)); y < endY; y++) {
      for (let x = Math.max(0, Math.floor(left / tileSize)); x < endX; x++) {
        const tile = y * level.width + x;
        if (level.walls[tile]) continue;
        this.drawGround(tile, x, y, openness);
        if (turn && isChanged(turn, tile)) continue;
        this.drawThing(state.things[tile]!, x, y);
      }
    }
    if (turn) this.drawChanges(turn, hero, state.motion === 'undo');
  }

  /** A small copy of a gem or a key, over the enemy that hides it. */
  drawCovered(thing: number, x: number, y: number): void {
    if (thing === THING.gem || thing === THING.key) this.drawThing(thing, x + 0.3, y + 0.28, COVERED_SIZE);
  }

  private drawGround(tile: number, x: number, y: number, openness: number): void {
    const { level, stage, timeMs } = this;
    const ground = level.ground[tile];
    if (ground === GROUND.exit) {
      this.drawExit(x, y, openness);
    } else if (ground === GROUND.portal) {
      stage.place(stage.part('portal', 'portal', frameAt(timeMs)), x, y);
    } else if (ground === GROUND.ice) {
      const shine = (Math.floor(timeMs / FRAME_MS) + 2 * (level.width + level.height - x - y)) % SHINE_PERIOD;
      if (shine < FRAMES_PER_ANIMATION && !stage.skin.ice) stage.place(stage.frame('ice-shine', shine), x, y);
    } else if ((tileNoise(x, y) >> 6) % GRASS_RARITY === 0 && !stage.skin.floor) {
      const wasBare = level.things[tile] === THING.none;
      // The phase follows x, so that a gust seems to cross the map.
      if (wasBare) stage.place(stage.frame(this.grass, frameAt(timeMs, level.width - x)), x, y);
    }
  }

  private drawExit(x: number, y: number, openness: number): void {
    const { stage } = this;
    const own = stage.skin.exit;
    if (!own) return stage.place(stage.frame(this.exit, frameOnce(openness)), x, y);
    const frames = [own.main, ...(own.poses.open ?? [])];
    const picture = frames[Math.ceil(openness * (frames.length - 1))]!;
    stage.place(stage.own({ picture }), x, y, frames.length > 1 ? 1 : SHUT_ALPHA + (1 - SHUT_ALPHA) * openness);
  }

  private drawThing(thing: number, x: number, y: number, size = 1): void {
    if (thing === THING.none) return;
    const part = THING_PARTS[thing as keyof typeof THING_PARTS];
    const index = part === 'box' ? 0 : frameAt(this.timeMs, tileNoise(x, y) >> 6);
    this.stage.place(this.stage.part(part, part === 'gem' ? this.gem : part, index), x, y, 1, size);
  }

  /** The state already holds the end of the motion, so what it changes is drawn by how far the hero has come. */
  private drawChanges({ changes, move }: Turn, hero: Pose, undoing: boolean): void {
    const { level, stage } = this;
    if (move === STAY) return;
    const pushed = Math.min(1, hero.covered);
    // Backwards, so that a trap lies under the box that fills it.
    for (let index = changes.length - 2; index >= 0; index -= 2) {
      const thing = changes[index + 1]!;
      const x = changes[index]! % level.width;
      const y = Math.floor(changes[index]! / level.width);
      if (thing === THING.box) {
        if (pushed === 1 && changes[index + 3] === THING.trap) continue;
        const box = stage.part('box', 'box', pushed < 1 ? frameOnce(pushed) : 0);
        stage.place(box, x + STEP_X[move] * pushed, y + STEP_Y[move] * pushed);
      } else if (thing === THING.gate) {
        // Its opening outlasts the step, and is an effect.
        if (undoing) stage.place(stage.part('gate', 'gate-opening', frameOnce(pushed)), x, y);
      } else if (thing === THING.trap ? pushed < 1 : !hero.hasArrived) {
        this.drawThing(thing, x, y);
      }
    }
  }
}
