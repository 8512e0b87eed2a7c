import type { Context } from '../../app/context';
import { oneLine } from '../../log';
import type { HandlersOf } from '../gate';

function print(line: string): void {
  process.stdout.write(`${oneLine(line)}\n`);
}

export function reportHandlers({ store, log }: Context): HandlersOf<'report'> {
  return {
    'report.playing': () => log.info('Entering PLAYING screen'),
    'report.moves': ({ moves, won }) => {
      print(`Moves: ${moves}`);
      if (won) print(`Total Moves: ${moves}`);
    },
    'report.mazeGenerated': ({ width, height }) =>
      log.info(`Labyrinth ${width}x${height} generated, user=${store.players.current()?.name ?? ''}`),
    'report.variables': ({ lines }) => {
      for (const line of lines) {
        print(line);
        log.info(line);
      }
    },
  };
}
