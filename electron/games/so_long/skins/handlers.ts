import { SKIN_PARTS } from '../../../../games/so_long/shared/pieces';
import type { Context } from '../../../services/context/context';
import { chooseFolders } from '../../../services/files/file-dialogs';
import type { HandlersOf } from '../../../services/ipc/gate';
import { sha256 } from '../../../system/sha256';
import type { MapImporter } from '../library/importer';
import { legendOf } from '../library/project';
import type { SoLongQueries } from '../queries/queries';

/** Takes the pictures below a folder for a skin, and guesses their parts. */
async function takePictures(
  { jobs, database }: Context,
  queries: SoLongQueries,
  owner: string,
  folder: string,
): Promise<{ found: number; overflowed: boolean }> {
  const { skins } = queries;
  const { pictures, overflowed } = await jobs.run('so_long.readArt', await jobs.run('so_long.scanFolder', folder));
  // Its owner may have been removed in the meantime.
  if (skins.hasOwner(owner)) {
    database.durably(() => {
      for (const picture of pictures) skins.put(owner, picture);
      skins.guess(owner, legendOf(queries, owner));
    });
  }
  return { found: pictures.length, overflowed };
}

export function skinHandlers(context: Context, queries: SoLongQueries, importer: MapImporter): HandlersOf<'skins'> {
  const { window, database } = context;
  const { skins } = queries;
  return {
    'skins.get': ({ owner }) => skins.get(owner),
    'skins.worn': ({ owner }) => skins.worn(owner),
    'skins.ofLevel': ({ level, title, entry }) => skins.worn(skins.ownerOfLevel(sha256(level), title, entry) ?? ''),
    'skins.addPictures': async ({ owner }) => {
      const [folder] = await chooseFolders(window);
      return folder === undefined ? null : takePictures(context, queries, owner, folder);
    },
    'skins.wear': ({ owner, part, picture }) => database.durably(() => skins.choose(owner, part, picture)),
    'skins.reset': async ({ owner, guess }) => {
      if (!guess) database.durably(() => SKIN_PARTS.forEach((part) => skins.choose(owner, part, null)));
      else if (skins.hasOwner(owner)) await importer.guessAgain(owner);
    },
  };
}
