import type { Context } from '../../../services/context/context';
import { chooseFolders } from '../../../services/files/file-dialogs';
import type { HandlersOf } from '../../../services/ipc/gate';
import { sha256 } from '../../../system/sha256';
import type { SoLongQueries } from '../queries/queries';

/** Takes the pictures below a folder for a skin, and guesses their parts. */
async function takePictures(
  { jobs }: Context,
  { skins }: SoLongQueries,
  owner: string,
  folder: string,
): Promise<{ found: number; overflowed: boolean }> {
  const { pictures, overflowed } = await jobs.run('so_long.findPictures', folder);
  // Its owner may have been removed in the meantime.
  if (skins.hasOwner(owner)) skins.addPictures(owner, pictures);
  return { found: pictures.length, overflowed };
}

export function skinHandlers(context: Context, queries: SoLongQueries): HandlersOf<'skins'> {
  const { window, database } = context;
  const { skins } = queries;
  return {
    'skins.get': ({ owner }) => skins.get(owner),
    'skins.worn': ({ owner }) => skins.worn(owner),
    'skins.ofLevel': ({ level, title }) => skins.worn(skins.ownerOfLevel(sha256(level), title) ?? ''),
    'skins.addPictures': async ({ owner }) => {
      const [folder] = await chooseFolders(window);
      return folder === undefined ? null : takePictures(context, queries, owner, folder);
    },
    'skins.wear': ({ owner, part, picture }) => database.durably(() => skins.wear(owner, part, picture)),
    'skins.reset': ({ owner, guess }) => database.durably(() => skins.reset(owner, { guess })),
  };
}
