import { TICKS_PER_SECOND } from '../../../core/game';
import { Playthrough } from '../../../core/playthrough';
import { BALL_LINE } from '../rules/balls';
import { type Family, UPGRADE_IDS, type UpgradeId, WALLS_TO_ENDING } from '../rules/catalogue';
import { BALL_RADIUS, cellsUnder, MOST, seconds } from '../rules/field';
import { awaitsChoice, expeditionRules } from '../rules/rules';
import { expeditionSetup } from '../rules/revisions';
import { activeCells, type Ball, type ExpeditionState } from '../rules/state';
import { type Skill, SKILLS } from '../../shared/bots/skill';
import { anything, ExpeditionPilot, favouring, type UpgradePicker } from './pilot';

const TIME_LIMIT = seconds(3600);
const LAST_BRICKS = 5;
/** A ball that has neither harmed anything nor come down to the paddle for this long is stuck. */
const STUCK_TICKS = seconds(8);
const FAMILIES: readonly Family[] = ['blast', 'swarm', 'gun', 'force', 'craft'];
/** Choices this early are made by nearly every run, so they can be compared. */
const EARLY_CHOICES = 12;

/** One run of an autopilot: to Game Over, to the ending, or for an hour. */
export interface ExpeditionSample {
  readonly ticks: number;
  readonly walls: number;
  readonly bricks: number;
  readonly score: number;
  readonly ticksOnLastBricks: number;
  /** The most ticks of play in which nothing was harmed. */
  readonly longestWait: number;
  readonly faults: ReadonlySet<string>;
  readonly choices: readonly { readonly offer: readonly UpgradeId[]; readonly taken: UpgradeId }[];
}

function faultOf(state: ExpeditionState, { x, y, dx, dy }: Ball): string | undefined {
  if (!(x >= BALL_RADIUS && x <= 1 - BALL_RADIUS && y >= BALL_RADIUS && y <= 1)) return 'a ball outside the field';
  if (!(Math.abs(dx * dx + dy * dy - 1) < 1e-9 && Math.abs(dy) >= 0.5)) return 'a ball flying flat';
  return cellsUnder(x, y, BALL_RADIUS).some((cell) => activeCells(state)[cell]) ? 'a ball inside a brick' : undefined;
}

/** Watches every tick from outside the rules, by their events and the places of things. */
export function playExpedition(skill: Skill, key: string, pickUpgrade: UpgradePicker = anything): ExpeditionSample {
  const run = new Playthrough(
    expeditionRules,
    expeditionSetup(key, true),
    new ExpeditionPilot(skill, key, pickUpgrade),
  );
  const { state, events } = run;
  const faults = new Set<string>();
  const choices: ExpeditionSample['choices'][number][] = [];
  const lastBusy = new Map<number, number>();
  let [ticksOnLastBricks, wait, longestWait] = [0, 0, 0];
  while (!run.over && run.tick < TIME_LIMIT) {
    run.step();
    const harmed = events.some(({ type }) => type === 'hit' || type === 'broken' || type === 'boss-hit');
    if (events.some(({ type }) => type === 'upgraded'))
      choices.push({ offer: state.offer, taken: state.taken.at(-1)! });
    events.length = 0;
    if (!awaitsChoice(state)) wait = harmed ? 0 : wait + 1;
    longestWait = Math.max(longestWait, wait);
    if (!state.boss && state.bricksLeft > 0 && state.bricksLeft <= LAST_BRICKS) ticksOnLastBricks++;
    if ((Object.keys(MOST) as (keyof typeof MOST)[]).some((kind) => state[kind].length > MOST[kind]))
      faults.add('too many pieces');
    for (const ball of state.balls) {
      if (ball.idle === 0 || ball.y > BALL_LINE - 0.03 || !lastBusy.has(ball.id)) lastBusy.set(ball.id, run.tick);
      const fault = run.tick - lastBusy.get(ball.id)! > STUCK_TICKS ? 'a stuck ball' : faultOf(state, ball);
      if (fault) faults.add(fault);
    }
  }
  return {
    ticks: run.tick,
    walls: state.wallsCleared,
    bricks: state.broken,
    score: state.points,
    ticksOnLastBricks,
    longestWait,
    faults,
    choices,
  };
}

/** Plays the keys `key 0`, `key 1` and so on. */
export function playExpeditions(skill: Skill, keys: number, pickUpgrade?: UpgradePicker): ExpeditionSample[] {
  return Array.from({ length: keys }, (_, index) => playExpedition(skill, `key ${index}`, pickUpgrade));
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

export function summaryOf(samples: readonly ExpeditionSample[]): Record<string, string | number> {
  const ticks = sum(samples.map((sample) => sample.ticks));
  const endings = samples
    .filter(({ walls }) => walls >= WALLS_TO_ENDING)
    .map((sample) => sample.ticks / seconds(60))
    .sort((one, other) => one - other);
  const minutesAt = (share: number): string => endings[Math.round(share * (endings.length - 1))]?.toFixed(1) ?? '-';
  return {
    'endings %': Math.round((100 * endings.length) / samples.length),
    'minutes to it': `${minutesAt(0.5)} (${minutesAt(0.1)} to ${minutesAt(0.9)})`,
    walls: Number(mean(samples.map(({ walls }) => walls)).toFixed(1)),
    'bricks/s': Number(((sum(samples.map(({ bricks }) => bricks)) * TICKS_PER_SECOND) / ticks).toFixed(2)),
    'last five %': Number(((100 * sum(samples.map((sample) => sample.ticksOnLastBricks))) / ticks).toFixed(1)),
    'longest wait': Number((Math.max(...samples.map(({ longestWait }) => longestWait)) / TICKS_PER_SECOND).toFixed(1)),
    faults: [...new Set(samples.flatMap(({ faults }) => [...faults]))].join(', '),
  };
}

/** Upgrades are taken at random, so an upgrade's worth is the walls cleared by runs that took it, less those that passed it. */
function worthOf(samples: readonly ExpeditionSample[], upgrade: UpgradeId): number {
  const firstOffers = samples.flatMap(({ walls, choices }) => {
    const choice = choices.slice(0, EARLY_CHOICES).find(({ offer }) => offer.includes(upgrade));
    return choice ? [{ walls, took: choice.taken === upgrade }] : [];
  });
  const wallsIf = (took: boolean): number =>
    mean(firstOffers.filter((offer) => offer.took === took).map(({ walls }) => walls));
  return Number((wallsIf(true) - wallsIf(false)).toFixed(1));
}

/** The tables in docs/expedition.md. */
export const EXPEDITION_TABLES: Readonly<Record<string, (keys: number) => object>> = {
  expedition: (keys) =>
    Object.fromEntries(Object.entries(SKILLS).map(([name, skill]) => [name, summaryOf(playExpeditions(skill, keys))])),
  builds: (keys) =>
    Object.fromEntries(
      FAMILIES.map((family) => [family, summaryOf(playExpeditions(SKILLS.strong, keys, favouring(family)))]),
    ),
  soak(keys) {
    const samples = playExpeditions(SKILLS.average, keys);
    return { ...summaryOf(samples), ...Object.fromEntries(UPGRADE_IDS.map((id) => [id, worthOf(samples, id)])) };
  },
};
