import { Command, InvalidArgumentError } from 'commander';
import { describeFinding } from '../../../../games/so_long/texts/findings';
import { type Legend, parseLegend } from '../../../../games/so_long/ber/legend';
import type { MapReport } from '../../../../games/so_long/ber/report';
import { t } from '../../../../games/text/translate';
import { printError } from '../../../system/terminal';
import { findMapFiles, readMapFile } from '../reading/map-file';

export interface ReadingOptions {
  readonly bonus?: boolean;
  readonly legend?: Legend;
  readonly recursive?: boolean;
}

function parseLegendOption(text: string): Legend {
  const { legend, fault } = parseLegend(text);
  if (fault) throw new InvalidArgumentError(describeFinding({ code: 'bad-legend', values: fault }));
  return legend;
}

/** Adds the options that say which files are read, and how. */
export function withReadingOptions(command: Command): Command {
  return command
    .option('--bonus', t('so_long.check.bonus'))
    .option('--legend <pairs>', t('so_long.check.legend'), parseLegendOption)
    .option('--recursive', t('so_long.check.recursive'));
}

export async function filesToRead(given: readonly string[], { recursive }: ReadingOptions): Promise<readonly string[]> {
  if (!recursive) return given;
  const lists = await Promise.all(given.map(findMapFiles));
  return lists.flatMap((files, index) => {
    if (files.length > 0) return files;
    printError(t('so_long.check.noMaps', { folder: given[index]! }));
    process.exitCode = 1;
    return [];
  });
}

export function readAsAsked(
  file: string,
  { bonus, legend = bonus ? {} : undefined }: ReadingOptions,
): Promise<MapReport> {
  return readMapFile(file, { legend });
}
