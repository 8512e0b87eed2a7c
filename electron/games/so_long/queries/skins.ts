import { SKIN_PARTS, type SkinPart } from '../../../../games/so_long/shared/pieces';
import { guessSkin } from '../../../../games/so_long/skins/guess';
import { Sql } from '../../../storage/sql';
import type { SkinPicture, StoredSkin, WornSkin } from '../shared/skin-channels';

type PictureRow = { name: string; png: Uint8Array | null; refusal: string | null };

/** The pictures found for a folder or a map, and which part uses which. They are deleted with their owner. */
export class Skins {
  constructor(private readonly sql: Sql) {}

  owners(): string[] {
    return this.sql.all<{ owner: string }>('SELECT DISTINCT owner FROM skin_pictures').map(({ owner }) => owner);
  }

  hasOwner(owner: string): boolean {
    return this.sql.count('maps WHERE id = ?', owner) + this.sql.count('map_folders WHERE id = ?', owner) > 0;
  }

  ownerOfLevel(hash: string, name: string): string | undefined {
    const source =
      'SELECT coalesce(folder_id, id) AS owner FROM maps WHERE level_hash = ? ORDER BY name = ? DESC, rowid';
    return this.sql.get<{ owner: string }>(source, hash, name)?.owner;
  }

  get(owner: string): StoredSkin {
    const pictures = this.sql.all<PictureRow>(
      'SELECT name, png, refusal FROM skin_pictures WHERE owner = ? ORDER BY name',
      owner,
    );
    const parts = this.sql.all<{ part: string; picture: string }>(
      'SELECT part, picture FROM skin_parts WHERE owner = ?',
      owner,
    );
    return {
      pictures: pictures.map(({ name, png, refusal }) => ({
        name,
        png: png && new Uint8Array(png),
        refusal: JSON.parse(refusal ?? 'null') as SkinPicture['refusal'],
      })),
      parts: Object.fromEntries(parts.map(({ part, picture }) => [part, picture])),
    };
  }

  worn(owner: string): WornSkin {
    const source = `
      SELECT part, png FROM skin_parts JOIN skin_pictures ON skin_pictures.owner = skin_parts.owner AND name = picture
      WHERE skin_parts.owner = ? AND png IS NOT NULL`;
    const rows = this.sql.all<{ part: string; png: Uint8Array }>(source, owner);
    return Object.fromEntries(rows.map(({ part, png }) => [part, new Uint8Array(png)]));
  }

  /** Adds pictures, replacing any of the same name. Parts with no picture get one of the new ones, guessed by its name. */
  addPictures(owner: string, pictures: readonly SkinPicture[]): void {
    this.sql.transaction(() => {
      const before = this.get(owner);
      const known = new Set(before.pictures.flatMap(({ name, png }) => (png ? [name] : [])));
      for (const picture of pictures) this.put(owner, picture);
      const guess = guessSkin(pictures.flatMap(({ name, png }) => (png && !known.has(name) ? [name] : [])));
      for (const part of SKIN_PARTS) if (guess[part] && !before.parts[part]) this.wear(owner, part, guess[part]);
    });
  }

  /** For an owner that has no skin yet. */
  adopt(owner: string, { pictures, parts }: StoredSkin): void {
    if (!this.hasOwner(owner) || this.sql.count('skin_pictures WHERE owner = ?', owner) > 0) return;
    for (const picture of pictures) this.put(owner, picture);
    for (const part of SKIN_PARTS) this.wear(owner, part, parts[part] ?? null);
  }

  wear(owner: string, part: SkinPart, picture: string | null): void {
    this.sql.run('DELETE FROM skin_parts WHERE owner = ? AND part = ?', owner, part);
    this.sql.run(
      'INSERT INTO skin_parts (owner, part, picture) SELECT owner, ?, name FROM skin_pictures WHERE owner = ? AND name = ?',
      part,
      owner,
      picture,
    );
  }

  reset(owner: string, { guess }: { guess: boolean }): void {
    const names = this.get(owner).pictures.flatMap(({ name, png }) => (png && guess ? [name] : []));
    const parts = guessSkin(names);
    for (const part of SKIN_PARTS) this.wear(owner, part, parts[part] ?? null);
  }

  private put(owner: string, { name, png, refusal }: SkinPicture): void {
    this.sql.run(
      'INSERT OR REPLACE INTO skin_pictures (owner, name, png, refusal) VALUES (?, ?, ?, ?)',
      owner,
      name,
      png,
      refusal && JSON.stringify(refusal),
    );
  }
}
