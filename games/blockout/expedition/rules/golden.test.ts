import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { SKILLS } from '../../shared/bots/skill';
import { ExpeditionPilot } from '../bots/pilot';
import { BRICKS, PICK_UPS, ROUTES, WALLS_TO_ENDING } from './catalogue';
import { PADDLE_KINDS, TOP_RANK } from './ranks';
import { REVISIONS } from './revisions';
import { choiceInput } from './rules';
import { expeditionSetup } from './setup';
import { FUSIONS, UPGRADE_IDS, withParts } from './upgrades';

function diggingOn(pilot) {
  return { next: (level, state, tick) => (state.phase === 'ending' ? choiceInput(1) : pilot.next(level, state, tick)) };
}

/** Goes for whatever is still `untried`, two fusions first, and strikes out what it takes. */
function collector(key, untried) {
  const prefer = [];
  const pilot = new ExpeditionPilot(SKILLS.strong, key, prefer);
  let fusions;
  return {
    next(level, state, tick) {
      fusions ??= FUSIONS.filter((id) => untried.has(id)).slice(0, 2);
      untried.delete(state.taken.at(-1));
      if (state.phase === 'choosing') prefer.splice(0, Infinity, ...fusions.flatMap(withParts), ...untried);
      return pilot.next(level, state, tick);
    },
  };
}

/** Runs of the newest revision. */
function botRuns() {
  const run = (key, bot, rank = 1, paddleKind = 'standard') => ({
    setup: expeditionSetup(`golden ${key}`, true, { rank, paddleKind }),
    bot,
  });
  const everyInput = Array.from({ length: 1024 }, (_, input) => input);
  const untried = new Set(UPGRADE_IDS);
  return [
    ...[...PADDLE_KINDS, ...PADDLE_KINDS]
      .slice(0, 6)
      .map((kind, place) => run(`a${place}`, collector(`a${place}`, untried), 1 + (place % 5), kind)),
    run('on', diggingOn(new ExpeditionPilot(SKILLS.strong, 'on'))),
    run('top', new ExpeditionPilot(SKILLS.strong, 'top'), TOP_RANK),
    run('random', randomPlayer('random', everyInput)),
  ];
}

test.each(REVISIONS)(
  'the golden runs of Expedition $rulesVersion are unchanged, and reach every row of its table',
  (revision) => {
    const reached = { broken: new Set(), picked: new Set(), 'boss-beaten': new Set(), upgraded: new Set() };
    const routes = new Set();
    const runs = checkGoldenRuns(
      { game: 'blockout', rulesVersion: revision.rulesVersion },
      botRuns,
      ({ type, kind, upgrade }, { state }) => {
        reached[type]?.add(kind ?? upgrade);
        if (type === 'cleared' && state.walls[0].route) routes.add(state.walls[0].route);
      },
    );
    expect(reached).toEqual({
      broken: new Set(Object.keys(BRICKS)),
      picked: new Set(Object.keys(PICK_UPS)),
      'boss-beaten': new Set(Object.keys(revision.bossHits)),
      upgraded: new Set(Object.keys(revision.upgrades)),
    });
    expect(routes).toEqual(new Set(revision.hasRoutes ? ROUTES : []));
    expect(Math.max(...runs.map(({ state }) => state.wall))).toBeGreaterThan(WALLS_TO_ENDING);
  },
  120_000,
);
