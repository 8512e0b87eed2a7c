import type { Outcome, Setup } from '../../../games/core/game';
import { perSide, winnerOf } from '../../../games/core/match';
import { Problem } from '../../../games/core/problem';
import { checkRecording, isRound } from '../../../games/core/registry';
import type { Archived } from '../../formats/archive';
import { type MatchEntry, type Matches, runIdsOf } from '../../storage/queries/matches';
import type { RoundEntry } from '../../storage/queries/rounds';
import { type Cup, newCup } from '../../../games/core/arena/cup';
import { contendersOf } from '../../../games/core/arena/round';
import { foldName } from '../../../games/core/player-name';

type PackedMatch = Archived<'matches'>;

/** `isStored` says whether a run is still here. A match that has lost one must state its winner. */
export function packMatch(
  { verdict, botInputs, deletedPlayer, ...entry }: MatchEntry,
  isStored: (runId: string) => boolean,
): PackedMatch {
  const hasLostRun = runIdsOf(entry.terms).some((id) => id !== null && !isStored(id));
  return {
    ...entry,
    ended: verdict !== null,
    botInputs: botInputs && Buffer.from(botInputs).toString('base64'),
    ...(verdict && hasLostRun && { deleted: { player: deletedPlayer, winner: verdict.winner } }),
  };
}

/** The winner is worked out from the checked runs that `runOf` gives. The archive is trusted only if a run is missing. */
export function unpackMatch(
  { ended, botInputs: packed, deleted, ...entry }: PackedMatch,
  runOf: (id: string) => { readonly setup: Setup; readonly outcome: Outcome } | undefined,
  spend: (work: number) => void,
): MatchEntry {
  if (!ended) return { ...entry, verdict: null, botInputs: null };
  const botInputs = packed === null ? null : new Uint8Array(Buffer.from(packed, 'base64'));
  const ids = runIdsOf(entry.terms);
  const runs = ids.map((id) => (id === null ? undefined : runOf(id)));
  if (deleted && ids.some((id, side) => id !== null && !runs[side])) {
    return { ...entry, botInputs: null, verdict: { winner: deleted.winner }, deletedPlayer: deleted.player };
  }
  const setup = (runs[0] ?? runs[1])?.setup;
  const bot = setup && botInputs && checkRecording({ id: entry.id, setup, inputs: botInputs }, spend);
  const [left, right] = perSide((side) => (ids[side] === null ? bot : runs[side]?.outcome));
  if (!left || !right) throw new Problem('no-such-run');
  return { ...entry, botInputs, verdict: { winner: winnerOf([left, right], entry.terms.conceded ?? null) } };
}

export function packRound({ id, beganAt, setup, players, inputs }: RoundEntry): Archived<'rounds'> {
  return { id, beganAt, setup, players, inputs: Buffer.from(inputs).toString('base64') };
}

/** Its result is worked out again from its inputs. */
export function unpackRound(packed: Archived<'rounds'>, spend: (work: number) => void): RoundEntry {
  const round = { ...packed, inputs: new Uint8Array(Buffer.from(packed.inputs, 'base64')) };
  if (!isRound(round.setup)) throw new Problem('invalid-setup');
  const players = contendersOf(round.setup).map((one, seat) => ('name' in one ? (packed.players[seat] ?? null) : null));
  const outcome = checkRecording(round, spend);
  return { ...round, players, outcome: outcome.finished ? outcome : null };
}

/** A cup of races becomes one of rounds, with the wins of those of its races that `matches` has. */
export function unpackCup(cup: Archived<'cups'>, matches: Matches, localName: (name: string) => string): Cup {
  if ('seats' in cup) {
    return {
      ...cup,
      seats: cup.seats.map((seat) => ('name' in seat ? { ...seat, name: localName(seat.name) } : seat)),
    };
  }
  const winners = cup.matchIds.flatMap((id) => {
    const match = matches.find(id);
    const side = match?.verdict?.winner ?? null;
    const winner = side === null ? undefined : match!.contenders[side];
    return winner && 'name' in winner ? foldName(winner.name) : [];
  });
  const names = cup.players.map(({ name }) => localName(name));
  const seats = names.map((name) => ({ name, wins: winners.filter((winner) => winner === foldName(name)).length }));
  // Schema 4 gives a database's cup the same key, so the two are known for one.
  return newCup('cup', seats);
}
