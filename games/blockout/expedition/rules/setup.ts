import type { Board, Settings, Setup } from '../../../core/game';
import { keyedBoard, keyedSetup, loadKeyedLevel } from '../../../core/keyed-level';
import type { CodeFormat } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { FIRST_LOADOUT, type Loadout, PADDLE_KINDS, TOP_RANK } from './ranks';
import { NEWEST, REVISIONS } from './revisions';
import type { ExpeditionLevel } from './state';

/** Rank 1 and the standard paddle are left out, so that a revision with no ranks has the same settings for them. */
function settingsOf({ rank, paddleKind }: Loadout): Settings {
  return { ...(paddleKind !== 'standard' && { paddle: paddleKind }), ...(rank > 1 && { rank }) };
}

export function expeditionSetup(key: string, keyChosen: boolean, loadout = FIRST_LOADOUT): Setup {
  return { ...keyedSetup('blockout', NEWEST, key, keyChosen), settings: settingsOf(loadout) };
}

export function loadoutOf({ rank = 1, paddle = 'standard', ...rest }: Settings): Loadout {
  const paddleKind = PADDLE_KINDS.find((kind) => kind === paddle);
  const isRank = typeof rank === 'number' && Number.isInteger(rank) && rank >= 1 && rank <= TOP_RANK;
  if (!isRank || !paddleKind || Object.keys(rest).length > 0) throw new Problem('invalid-setup');
  return { rank, paddleKind };
}

export function loadLevel(setup: Setup): ExpeditionLevel {
  const level = loadKeyedLevel(REVISIONS, { ...setup, settings: {} });
  if (!level.revision.hasRanks && Object.keys(setup.settings).length > 0) throw new Problem('invalid-setup');
  return { ...level, ...loadoutOf(setup.settings) };
}

/** Each rank has its boards, which all paddles share. */
export function boardOf(setup: Setup): Board {
  return { ...keyedBoard(setup), settings: settingsOf({ ...loadoutOf(setup.settings), paddleKind: 'standard' }) };
}

export const expeditionCode: CodeFormat = {
  parameters({ settings }) {
    const { rank, paddleKind } = loadoutOf(settings);
    return rank === 1 && paddleKind === 'standard' ? [] : [rank, PADDLE_KINDS.indexOf(paddleKind)];
  },
  setup(parameters, key, rulesVersion) {
    const [rank = 1, place = 0] = parameters;
    const paddleKind = PADDLE_KINDS[place];
    if (!paddleKind || rank < 1 || rank > TOP_RANK) return null;
    const setup = { ...expeditionSetup(key, true, { rank, paddleKind }), rulesVersion };
    return expeditionCode.parameters(setup)!.length === parameters.length ? setup : null;
  },
};
