import { randomUUID } from 'node:crypto';
import { Problem } from '../../../../games/core/problem';
import { titleOfOwnMap } from '../../../../games/so_long/shared/campaign';
import { randomLevelOf } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { type Legend, parseLegend } from '../../../../games/so_long/ber/legend';
import type { Finding } from '../../../../games/so_long/ber/report';
import { type Letters, spellLegend } from '../../../../games/so_long/ber/letters';
import type { Sql } from '../../../storage/sql';
import type { Levels } from '../../../storage/queries/levels';
import { sha256 } from '../../../system/sha256';
import { BUNDLED_MAPS } from '../shared/bundled-maps';
import type { MapEntry, MapError } from '../shared/channels';

const MAX_NAME_LENGTH = 80;
const SELECT = `
  SELECT id, name, source, notes, hash, text, folder_id AS folderId, written, own_legend AS own, legend, trouble AS error
  FROM maps JOIN levels ON hash = level_hash`;

export interface MapContent {
  /** The cleaned rows in a level's own letters, joined by line feeds. */
  readonly text: string;
  readonly source: string | null;
  readonly notes: readonly Finding[];
  /** Null for a map that has no extra letters. */
  readonly letters?: Letters | null;
  readonly error?: MapError | null;
}

interface MapLocation {
  readonly folderId: string | null;
  /** A loose map's legend. A map in a folder uses the folder's. */
  readonly legend: Legend;
}

export interface StoredMap extends Required<MapContent>, MapLocation {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
}

interface Row extends Omit<StoredMap, 'notes' | 'letters' | 'legend'> {
  readonly notes: string;
  readonly written: string | null;
  readonly own: string;
  readonly legend: string;
}

/** 1.0.0 could import enemies as floor, and said so in a note. */
function flooredEnemies(notes: readonly Finding[]): Legend {
  const letters = String(notes.find(({ code }) => code === 'enemies')?.values.letters ?? '').match(/[A-Z]/g) ?? [];
  return Object.fromEntries(letters.map((letter) => [letter, 'floor']));
}

function fromRow({ written, own, legend, ...row }: Row): StoredMap {
  const notes = JSON.parse(row.notes) as Finding[];
  return {
    ...row,
    notes,
    letters: written === null ? null : { written: written.split('\n'), own: parseLegend(own).legend },
    legend: { ...flooredEnemies(notes), ...parseLegend(legend).legend },
  };
}

const CONTENT_COLUMNS = 'source, notes, written, own_legend, trouble';

function contentValues({ source, notes, letters, error = null }: MapContent): (string | null)[] {
  return [source, JSON.stringify(notes), letters?.written.join('\n') ?? null, spellLegend(letters?.own ?? {}), error];
}

/** A GLOB pattern for names that hold `search`. LIKE would ignore case in ASCII alone. */
function holding(search: string): string {
  const letters = [...search.trim()].map((letter) => {
    const cases = new Set([letter, letter.toLowerCase(), letter.toUpperCase()]);
    return cases.size > 1 || '*?['.includes(letter) ? `[${[...cases].join('')}]` : letter;
  });
  return `*${letters.join('')}*`;
}

/** Returns the name, trimmed. */
export function checkMapName(text: string): string {
  const name = text.trim();
  if (name === '' || [...name].length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) throw new Problem('map-name');
  return name;
}

/** The player's own maps. An entry is known by its id: its name, its file and its content may all change, or match another's. */
export class Maps {
  /** The last number added to each name, so that thousands of maps of one name do not each search from 2. */
  private readonly lastCopies = new Map<string, number>();

  constructor(
    private readonly sql: Sql,
    private readonly levels: Levels,
  ) {}

  /** Newest first. */
  all(): StoredMap[] {
    return this.sql.all<Row>(`${SELECT} ORDER BY maps.rowid DESC`).map(fromRow);
  }

  require(id: string): StoredMap {
    const map = this.find(id);
    if (!map) throw new Problem('no-such-map');
    return map;
  }

  find(id: string): StoredMap | undefined {
    return this.where('id = ?', id)[0];
  }

  /** 1.0.0 could keep several versions of one file. The newest follows it. */
  fromFile(path: string): StoredMap | undefined {
    return this.where('source = ?', path).at(-1);
  }

  inFolder(id: string): StoredMap[] {
    return this.where('folder_id = ?', id);
  }

  named(folderId: string, name: string): StoredMap | undefined {
    return this.where('folder_id = ? AND name = ?', folderId, name)[0];
  }

  /** How many names hold `search`, by folder. */
  counts(search: string): Map<string | null, number> {
    const source = 'SELECT folder_id AS id, count(*) AS count FROM maps WHERE name GLOB ? GROUP BY folder_id';
    const rows = this.sql.all<{ id: string | null; count: number }>(source, holding(search));
    return new Map(rows.map(({ id, count }) => [id, count]));
  }

  /** Newest first. */
  entries(folderId: string | null, search: string, start = 0, count = -1): MapEntry[] {
    const source = `
      SELECT id, name FROM maps INDEXED BY maps_in_folder
      WHERE folder_id IS ? AND name GLOB ? ORDER BY rowid DESC LIMIT ? OFFSET ?`;
    return this.sql.all(source, folderId, holding(search), count, start);
  }

  /** The maps whose level has a board. */
  played(): Pick<StoredMap, 'id' | 'hash' | 'folderId'>[] {
    return this.sql.all(
      'SELECT id, level_hash AS hash, folder_id AS folderId FROM maps WHERE level_hash IN (SELECT level_hash FROM boards)',
    );
  }

  sources(): string[] {
    return this.sql.all<{ source: string }>('SELECT source FROM maps WHERE source NOT NULL').map((row) => row.source);
  }

  withText(text: string): StoredMap[] {
    return this.where('hash = ?', sha256(text));
  }

  add(wantedName: string, content: MapContent & Partial<MapLocation>, id: string = randomUUID()): StoredMap {
    const { text, folderId = null, legend = {} } = content;
    const name = folderId === null ? this.freeName(wantedName) : wantedName;
    this.sql.transaction(() => {
      const hash = this.levels.put(text, titleOfOwnMap(name));
      const insert = `
        INSERT INTO maps (id, name, level_hash, folder_id, legend, ${CONTENT_COLUMNS})
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
      this.sql.run(insert, id, name, hash, folderId, spellLegend(legend), ...contentValues(content));
      this.retitle(hash);
    });
    return this.require(id);
  }

  /** Points an entry at new content. The earlier level stays, with its scores. */
  update(id: string, content: MapContent): StoredMap {
    const earlier = this.require(id);
    this.sql.transaction(() => {
      const hash = this.levels.put(content.text, titleOfOwnMap(earlier.name));
      const change = `UPDATE maps SET (level_hash, ${CONTENT_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?`;
      this.sql.run(change, hash, ...contentValues(content), id);
      if (!this.isArcades(earlier.hash)) this.levels.markSuperseded(earlier.hash);
      this.retitle(earlier.hash);
      this.retitle(hash);
    });
    return this.require(id);
  }

  setError(id: string, error: MapError): void {
    this.sql.run('UPDATE maps SET trouble = ? WHERE id = ?', error, id);
  }

  setLegend(id: string, legend: Legend): void {
    this.sql.run('UPDATE maps SET legend = ? WHERE id = ?', spellLegend(legend), id);
  }

  moveTo(folderId: string | null, id: string, name: string): void {
    this.sql.run('UPDATE maps SET folder_id = ?, name = ? WHERE id = ?', folderId, name, id);
    this.retitle(this.require(id).hash);
  }

  rename(id: string, to: string): void {
    const name = checkMapName(to);
    this.sql.transaction(() => {
      const { hash } = this.require(id);
      this.sql.run('UPDATE maps SET name = ? WHERE id = ?', name, id);
      this.lastCopies.clear();
      this.retitle(hash);
    });
  }

  /** Corrects boards' titles, which an imported file or an earlier release may have set wrongly. */
  repairTitles(): void {
    const claimed =
      "SELECT hash, title FROM levels WHERE title LIKE 'campaign/%' OR (title LIKE 'random/%' AND hash IN (SELECT level_hash FROM maps))";
    for (const { hash, title } of this.sql.all<{ hash: string; title: string }>(claimed)) {
      if (!this.isArcades(hash)) this.levels.setTitle(hash, titleOfOwnMap(title));
    }
    for (const { hash, name } of BUNDLED_MAPS) this.levels.setTitle(hash, name);
  }

  remove(id: string): void {
    const { hash } = this.require(id);
    this.sql.run('DELETE FROM maps WHERE id = ?', id);
    this.lastCopies.clear();
    this.retitle(hash);
  }

  private where(condition: string, ...values: string[]): StoredMap[] {
    return this.sql.all<Row>(`${SELECT} WHERE ${condition} ORDER BY maps.rowid`, ...values).map(fromRow);
  }

  /** Whether the arcade itself made the level, and so names its board. */
  private isArcades(hash: string): boolean {
    if (BUNDLED_MAPS.some((map) => map.hash === hash)) return true;
    const random = randomLevelOf(this.levels.titleOf(hash));
    return random !== undefined && sha256(random) === hash;
  }

  /** Any other board is named after the oldest entry that holds its level. */
  private retitle(hash: string): void {
    const oldest = this.sql.get<{ name: string }>('SELECT name FROM maps WHERE level_hash = ? ORDER BY rowid', hash);
    const bundled = BUNDLED_MAPS.find((map) => map.hash === hash);
    if (bundled) this.levels.setTitle(hash, bundled.name);
    else if (oldest && !this.isArcades(hash)) this.levels.setTitle(hash, titleOfOwnMap(oldest.name));
  }

  /** Half of all students' files are called `map.ber`, so a second one gets a number. */
  private freeName(wanted: string): string {
    const stem = [...wanted].slice(0, MAX_NAME_LENGTH).join('');
    const isTaken = (name: string): boolean => this.sql.count('maps WHERE name = ? AND folder_id IS NULL', name) > 0;
    if (!isTaken(stem)) return stem;
    let copy = this.lastCopies.get(stem) ?? 2;
    while (isTaken(`${stem} (${copy})`)) copy++;
    this.lastCopies.set(stem, copy);
    return `${stem} (${copy})`;
  }
}
