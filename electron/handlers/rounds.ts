import { afterRound, newCup, nextRoundKey } from '../../games/core/arena/cup';
import { contendersOf, roundResult } from '../../games/core/arena/round';
import type { Outcome } from '../../games/core/game';
import { generateKey } from '../../games/core/key';
import { Problem } from '../../games/core/problem';
import { isRound, modeOf } from '../../games/core/registry';
import type { Recording, Run } from '../../games/core/run';
import { localDay } from '../../games/text/local-day';
import { encodeReplay } from '../formats/replay';
import type { Context } from '../services/context/context';
import { saveAs, shellFileKind } from '../services/files/file-dialogs';
import type { HandlersOf } from '../services/ipc/gate';
import type { RoundEntry } from '../storage/queries/rounds';

function entryOf(recording: Recording, outcome: Outcome | null): RoundEntry {
  if (!isRound(recording.setup)) throw new Problem('invalid-setup');
  const players = contendersOf(recording.setup).map((seat) => ('name' in seat ? seat.name : null));
  return { ...recording, beganAt: Date.now(), players, outcome };
}

/** A replay file names one player, so it gets the first person. Its setup names them all. */
function asRun({ id, setup, inputs, beganAt, players }: RoundEntry, outcome: Outcome): Run {
  const player = players.find((name) => name !== null) ?? 'Bot';
  return { id, setup, inputs, outcome, player, origin: 'own', title: '', playedAt: beganAt };
}

export function roundHandlers(context: Context): HandlersOf<'rounds' | 'cup'> {
  const { window, queries, database, jobs, log } = context;
  const { rounds, cup } = queries;

  return {
    'rounds.keep': (recording) => {
      database.checkpoint(() => rounds.put(entryOf(recording, null)));
      jobs.getReady();
    },
    'rounds.end': async (recording) => {
      const outcome = await jobs.run('check', recording, { essential: true });
      if (!outcome.finished) throw new Problem('invalid-inputs');
      const entry = entryOf(recording, outcome);
      const isNew = database.durably(() => {
        if (!rounds.put(entry)) return false;
        const open = cup.get();
        if (open && nextRoundKey(open) === entry.setup.key) cup.set(afterRound(open, roundResult(outcome).winner));
        return true;
      });
      const line = isNew && modeOf(entry.setup).logLine(asRun(entry, outcome));
      if (line) log.info(line);
      await database.inMainFile();
    },
    'rounds.find': ({ id }) => rounds.find(id),
    'rounds.export': ({ id }) => {
      const entry = rounds.entry(id);
      if (!entry?.outcome) throw new Problem('no-such-run');
      const run = asRun(entry, entry.outcome);
      const name = `${modeOf(run.setup).id}-${localDay(run.playedAt)}`;
      return saveAs(window, name, shellFileKind('replay'), () => encodeReplay(run));
    },
    'cup.get': () => cup.get(),
    'cup.start': ({ seats }) => {
      const begun = newCup(
        generateKey(Math.random),
        seats.map((seat) => ({ ...seat, wins: 0 })),
      );
      database.durably(() => cup.set(begun));
      return begun;
    },
    'cup.end': () =>
      database.durably(() => {
        const open = cup.get();
        for (const { id, setup } of rounds.waiting()) if (open && setup.key === nextRoundKey(open)) rounds.discard(id);
        cup.set(null);
      }),
  };
}
