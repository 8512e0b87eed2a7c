import type { Command } from 'commander';
import { resolve } from 'node:path';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { isPiece, PIECES, type SkinPart } from '../../../../games/so_long/shared/pieces';
import { parseCut } from '../../../../games/so_long/shared/skin-slots';
import { guessSkin, type SkinGuess } from '../../../../games/so_long/skins/guess';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { printError, printLines } from '../../../system/terminal';
import { type FolderScan, nameWithin, scanFolder } from '../reading/folder-scan';
import { readMaps } from '../reading/reading-jobs';
import { readArt } from '../skins/project-art';

interface ProjectGuess {
  /** The files that play. */
  readonly maps: readonly string[];
  readonly legend: Legend;
  readonly parts: Readonly<Record<string, string>>;
}

function mainPictures(skin: SkinGuess, legend: Legend): ProjectGuess['parts'] {
  const dangers = Object.values(legend).filter(
    (meaning) => meaning === 'trap' || (isPiece(meaning) && PIECES[meaning].enemy),
  );
  const worn = [...dangers, 'wanderer', 'trap'].flatMap((part) => skin[part as SkinPart] ?? []);
  const { hero, floor, wall, gem, exit } = skin;
  const parts = { hero, floor, wall, gem, exit, enemy: worn.find(({ isSure }) => isSure) ?? worn[0] };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([part, outfit]) => (outfit ? [[part, parseCut(outfit.main).picture]] : [])),
  );
}

/** The guesses that importing the folder would make. */
export async function guessProject(scan: FolderScan): Promise<ProjectGuess> {
  const { pictures, letters } = readArt(scan);
  const [read] = await readMaps([{ paths: scan.files, legend: {}, clues: letters }]);
  const { legend, files } = read!;
  const skin = guessSkin(
    pictures.flatMap(({ name, clues }) => (clues ? [{ name, ...clues }] : [])),
    legend,
  );
  return {
    maps: scan.files.filter((_file, index) => files[index]!.report.valid).map((file) => nameWithin(scan.path, file)),
    legend,
    parts: mainPictures(skin, legend),
  };
}

export function addProjectCommand(program: Command): void {
  program
    .command('project')
    .description(t('so_long.projectCommand.description'))
    .argument('<folder>', t('so_long.projectCommand.folder'))
    .option('--json', t('so_long.projectCommand.json'))
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const scan = await scanFolder(resolve(folder));
      if (scan.refusal) {
        const { cause, limit = 0 } = scan.refusal;
        printError(t(`so_long.library.refusals.${cause}`, { folder, limit: formatNumber(limit) }));
        process.exitCode = 1;
        return;
      }
      const guess = await guessProject(scan);
      const lines = [...Object.entries(guess.parts), ...Object.entries(guess.legend)].map(
        ([name, value]) => `  ${name.padEnd(6)}${value}`,
      );
      const heading = t('so_long.projectCommand.maps', {
        folder,
        playable: guess.maps.length,
        files: scan.files.length,
      });
      printLines(json ? [JSON.stringify({ folder, ...guess })] : [heading, ...lines]);
    });
}
