import type { Legend } from '../../../../games/so_long/ber/legend';
import { SKIN_PARTS, type SkinPart } from '../../../../games/so_long/shared/pieces';
import { type Outfit, outfitsIn, parseCut, slotsOf } from '../../../../games/so_long/shared/skin-slots';
import type { Picture, PictureClues } from '../../../../games/so_long/skins/evidence';
import { chosenOutfit, guessSkin } from '../../../../games/so_long/skins/guess';
import { NO_CLUES } from '../../../../games/so_long/skins/picture-clues';
import type { Sql } from '../../../storage/sql';
import type { Origin, SkinPicture, StoredSkin, WornSkin } from '../shared/skin-channels';

type PictureRow = { name: string; png: Uint8Array | null; refusal: string | null; clues: string | null };
type SlotRow = { part: string; picture: string; origin: Origin };

/** A PNG's width and height are the last eight of its first bytes. */
const PNG_HEAD_BYTES = 24;

/** A picture from before schema 4 has none stored. */
function cluesOf({ png, clues }: Pick<PictureRow, 'png' | 'clues'>): PictureClues | null {
  if (clues !== null) return JSON.parse(clues) as PictureClues;
  if (png === null || png.length < PNG_HEAD_BYTES) return null;
  const head = Buffer.from(png.subarray(PNG_HEAD_BYTES - 8, PNG_HEAD_BYTES));
  return { ...NO_CLUES, width: head.readUInt32BE(0), height: head.readUInt32BE(4), isOpaque: true };
}

/** The pictures found for a folder or a map, and which slot holds which. They are deleted with their owner. */
export class Skins {
  constructor(private readonly sql: Sql) {}

  owners(): string[] {
    return this.sql.all<{ owner: string }>('SELECT DISTINCT owner FROM skin_pictures').map(({ owner }) => owner);
  }

  hasOwner(owner: string): boolean {
    return this.sql.count('maps WHERE id = ?', owner) + this.sql.count('map_folders WHERE id = ?', owner) > 0;
  }

  hasPictures(owner: string): boolean {
    return this.sql.count('skin_pictures WHERE owner = ? AND png NOT NULL', owner) > 0;
  }

  /** A level that has been edited since is known by its entry or its name alone. */
  ownerOfLevel(hash: string, name: string, entry = ''): string | undefined {
    const source = `
      SELECT coalesce(folder_id, id) AS owner FROM maps
      WHERE id = ? OR level_hash = ? OR (name = ? AND (SELECT superseded FROM levels WHERE hash = ?))
      ORDER BY id = ? DESC, level_hash = ? DESC, name = ? DESC, rowid DESC`;
    return this.sql.get<{ owner: string }>(source, entry, hash, name, hash, entry, hash, name)?.owner;
  }

  get(owner: string): StoredSkin {
    const source = 'SELECT name, png, refusal, clues FROM skin_pictures WHERE owner = ? ORDER BY name';
    const slots = this.slots(owner);
    return {
      pictures: this.sql.all<PictureRow>(source, owner).map((row) => ({
        name: row.name,
        png: row.png && new Uint8Array(row.png),
        refusal: JSON.parse(row.refusal ?? 'null') as SkinPicture['refusal'],
        clues: cluesOf(row),
      })),
      parts: Object.fromEntries(slots.flatMap(({ part, picture }) => (picture === '' ? [] : [[part, picture]]))),
      origins: Object.fromEntries(slots.flatMap(({ part, origin }) => (part.includes('/') ? [] : [[part, origin]]))),
    };
  }

  worn(owner: string): WornSkin {
    const slots = this.slots(owner);
    const source = `
      SELECT name, png FROM skin_pictures WHERE owner = ? AND png NOT NULL AND name IN (SELECT value FROM json_each(?))`;
    const names = JSON.stringify(slots.map(({ picture }) => parseCut(picture).picture));
    const rows = this.sql.all<{ name: string; png: Uint8Array }>(source, owner, names);
    const pictures = new Map(rows.map(({ name, png }) => [name, new Uint8Array(png)]));
    const filled = slots.filter(({ picture }) => pictures.has(parseCut(picture).picture));
    return {
      parts: Object.fromEntries(filled.map(({ part, picture }) => [part, picture])),
      pictures: Object.fromEntries(pictures),
    };
  }

  /** Replaces one of the same name. A picture that was scanned leaves again with its file. */
  put(owner: string, { name, png, refusal, clues }: SkinPicture, { isScanned = false } = {}): void {
    const insert = `
      INSERT OR REPLACE INTO skin_pictures (owner, name, png, refusal, clues, is_scanned) VALUES (?, ?, ?, ?, ?, ?)`;
    this.sql.run(
      insert,
      owner,
      name,
      png,
      refusal && JSON.stringify(refusal),
      clues && JSON.stringify(clues),
      Number(isScanned),
    );
  }

  /** Drops the scanned pictures that are not among `names`, apart from those that the player chose. */
  keepOnly(owner: string, names: readonly string[]): void {
    const chosen = this.slots(owner).flatMap(({ picture, origin }) =>
      origin === 'chosen' ? parseCut(picture).picture : [],
    );
    const source =
      'DELETE FROM skin_pictures WHERE owner = ? AND is_scanned AND name NOT IN (SELECT value FROM json_each(?))';
    this.sql.run(source, owner, JSON.stringify([...names, ...chosen]));
  }

  /** For an owner that has no skin yet. */
  adopt(owner: string, { pictures, parts, origins }: StoredSkin): void {
    if (!this.hasOwner(owner) || this.sql.count('skin_pictures WHERE owner = ?', owner) > 0) return;
    for (const picture of pictures) this.put(owner, picture);
    const outfits = outfitsIn(parts);
    for (const part of SKIN_PARTS) this.dress(owner, part, outfits[part], origins[part]);
  }

  /** With no picture, the part wears the built-in art. */
  choose(owner: string, part: SkinPart, picture: string | null): void {
    if (!this.hasOwner(owner)) return;
    this.dress(
      owner,
      part,
      picture === null ? undefined : chosenOutfit(picture, part, this.guessable(owner)),
      'chosen',
    );
  }

  /** Dresses each part that the player has not. */
  guess(owner: string, legend: Legend): void {
    const chosen = new Set(this.slots(owner).flatMap(({ part, origin }) => (origin === 'chosen' ? part : [])));
    const guess = guessSkin(this.guessable(owner), legend);
    for (const part of SKIN_PARTS.filter((open) => !chosen.has(open))) {
      const outfit = guess[part];
      this.dress(owner, part, outfit, outfit && (outfit.isSure ? 'sure' : 'doubtful'));
    }
  }

  /** A letter keeps the picture that was chosen for it when it gets another meaning. */
  passOn(owner: string, from: SkinPart, to: SkinPart): void {
    const { parts, origins } = this.get(owner);
    const outfit = outfitsIn(parts)[from];
    if (outfit && origins[from] === 'chosen') this.dress(owner, to, outfit, 'chosen');
  }

  forgetChoices(owner: string): void {
    this.sql.run('DELETE FROM skin_parts WHERE owner = ?', owner);
  }

  private slots(owner: string): SlotRow[] {
    return this.sql.all('SELECT part, picture, origin FROM skin_parts WHERE owner = ?', owner);
  }

  private guessable(owner: string): Picture[] {
    const source = `SELECT name, substr(png, 1, ${PNG_HEAD_BYTES}) AS png, clues FROM skin_pictures WHERE owner = ?`;
    return this.sql.all<PictureRow>(source, owner).flatMap((row) => {
      const clues = cluesOf(row);
      return clues ? [{ name: row.name, ...clues }] : [];
    });
  }

  private dress(owner: string, part: SkinPart, outfit: Outfit<string> | undefined, origin: Origin | undefined): void {
    this.sql.run('DELETE FROM skin_parts WHERE owner = ? AND (part = ? OR part GLOB ?)', owner, part, `${part}/*`);
    if (!origin) return;
    for (const [slot, picture] of Object.entries(slotsOf(part, outfit ?? { main: '', poses: {} }))) {
      this.sql.run(
        'INSERT INTO skin_parts (owner, part, picture, origin) VALUES (?, ?, ?, ?)',
        owner,
        slot,
        picture,
        origin,
      );
    }
  }
}
