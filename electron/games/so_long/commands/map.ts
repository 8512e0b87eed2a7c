import { type Command, Option } from 'commander';
import { spellLegend } from '../../../../games/so_long/ber/letters';
import { DIFFICULTIES, type Difficulty } from '../../../../games/so_long/puzzle/rules/random/random-map';
import { randomMapSetup } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { PIECE_LETTERS } from '../../../../games/so_long/shared/pieces';
import { t } from '../../../../games/text/translate';
import { keyOrNew, parseKey } from '../../../system/arguments';
import { printLines } from '../../../system/terminal';
import type { Meaning } from '../../../../games/so_long/ber/legend';

interface MapFlags {
  readonly bonus?: boolean;
  readonly difficulty: Difficulty;
  readonly key?: string;
}

function berLines(level: string): string[] {
  const pieces = Object.entries(PIECE_LETTERS).filter(([, letter]) => level.includes(letter));
  const legend = spellLegend(Object.fromEntries(pieces.map(([piece, letter]) => [letter, piece as Meaning])));
  return [...(legend ? [`legend: ${legend}`] : []), ...level.split('\n')];
}

export function addMapCommand(program: Command): void {
  program
    .command('map')
    .description(t('so_long.mapCommand.description'))
    .option('--bonus', t('so_long.mapCommand.bonus'))
    .addOption(
      new Option('--difficulty <level>', t('so_long.mapCommand.difficulty')).choices(DIFFICULTIES).default('medium'),
    )
    .option('--key <key>', t('cli.key'), parseKey)
    .action(({ bonus, difficulty, key }: MapFlags) => {
      const { level } = randomMapSetup({ kind: bonus ? 'bonus' : 'ordinary', difficulty, key: keyOrNew(key) }, true);
      printLines(berLines(level!));
    });
}
