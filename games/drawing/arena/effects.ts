import type { ArenaStage } from './arena-stage';

interface Effect {
  ageMs: number;
  readonly lifeMs: number;
  /** `share` runs from 0 to 1 over its life. */
  draw(stage: ArenaStage, share: number): void;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Past this the oldest gives way, so that a fast replay cannot pile them up. */
const MOST_EFFECTS = 160;
const SHAKE_MS = 280;

/** What events set off, and what passes by itself. */
export class Effects {
  private playing: Effect[] = [];
  private shakeMs = 0;
  private shakeReach = 0;

  add(lifeMs: number, draw: Effect['draw']): void {
    if (this.playing.push({ ageMs: 0, lifeMs, draw }) > MOST_EFFECTS) this.playing.shift();
  }

  sparks({ x, y }: Spot, colour: string, count: number, reach: number): void {
    for (let spark = 0; spark < count; spark++) {
      const [angle, distance] = [2 * Math.PI * Math.random(), reach * (0.35 + 0.65 * Math.random())];
      this.add(380 + 120 * reach, (stage, share) => {
        const chip = stage.picture(`spark ${colour}`, 0.16, 0.16, (context) => {
          context.fillStyle = colour;
          context.fillRect(-1, -1, 2, 2);
        });
        const out = distance * (1 - (1 - share) ** 3);
        stage.put(chip, x + out * Math.cos(angle), y + out * Math.sin(angle) + 0.5 * share * share, 1 - share ** 3);
      });
    }
  }

  ring({ x, y }: Spot, colour: string, radius: number): void {
    this.add(340, (stage, share) => {
      const ring = stage.picture(`ring ${colour}`, 2, 2, (context) => {
        Object.assign(context, { strokeStyle: colour, lineWidth: 0.09 });
        context.arc(0, 0, 0.94, 0, 2 * Math.PI);
        context.stroke();
      });
      stage.put(ring, x, y, 1 - share * share, radius * (1 - 0.85 * (1 - share) ** 2));
    });
  }

  caption({ x, y }: Spot, words: string, colour: string, size = 0.7): void {
    this.add(950, (stage, share) =>
      stage.put(stage.text(words, colour, size), x, y - 0.5 - 0.7 * Math.sqrt(share), 1 - share ** 4),
    );
  }

  /** `reach` is in the world's units. */
  shake(reach: number): void {
    this.shakeReach = Math.max(reach, this.shakeMs > 0 ? this.shakeReach : 0);
    this.shakeMs = SHAKE_MS;
  }

  draw(stage: ArenaStage, elapsedMs: number, calm: boolean): void {
    for (const effect of this.playing) effect.ageMs += elapsedMs;
    this.playing = this.playing.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
    for (const effect of this.playing) effect.draw(stage, effect.ageMs / effect.lifeMs);
    this.shakeMs = Math.max(0, this.shakeMs - elapsedMs);
    const swing = calm ? 0 : (this.shakeMs / SHAKE_MS) * this.shakeReach * stage.unit;
    stage.container.position.set(
      Math.round(swing * Math.sin(this.shakeMs / 9)),
      Math.round(swing * Math.cos(this.shakeMs / 13)),
    );
  }

  clear(): void {
    this.playing = [];
  }
}
