import { randomUUID } from 'node:crypto';
import { Problem } from '../../../../games/core/problem';
import { randomMapOf, titleOfOwnMap } from '../../../../games/so_long/campaign';
import { randomMap } from '../../../../games/so_long/rules/v1/random-map';
import type { Finding } from '../../../../games/so_long/tools/ber/report';
import type { Sql } from '../../../database/sql';
import type { Levels } from '../../../queries/levels';
import { sha256 } from '../../../sha256';
import { BUNDLED_MAPS } from '../bundled-maps';

const MAX_NAME_LENGTH = 80;
const SELECT = 'SELECT id, name, source, notes, hash, text FROM maps JOIN levels ON hash = level_hash';

export interface MapContent {
  /** The cleaned rows, joined by line feeds. */
  readonly text: string;
  readonly source: string | null;
  readonly notes: readonly Finding[];
}

export interface StoredMap extends MapContent {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
}

type Row = Omit<StoredMap, 'notes'> & { readonly notes: string };

function fromRow(row: Row): StoredMap {
  return { ...row, notes: JSON.parse(row.notes) as Finding[] };
}

/** Returns the name, trimmed. */
export function checkMapName(text: string): string {
  const name = text.trim();
  if (name === '' || [...name].length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) throw new Problem('map-name');
  return name;
}

/** The player's own maps. An entry is known by its id: its name, its file and its content may all change, or match another's. */
export class Maps {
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

  fromFile(path: string): StoredMap | undefined {
    return this.where('source = ?', path)[0];
  }

  withText(text: string): StoredMap[] {
    return this.where('hash = ?', sha256(text));
  }

  add(wantedName: string, { text, source, notes }: MapContent, id: string = randomUUID()): StoredMap {
    const name = this.freeName(wantedName);
    this.sql.transaction(() => {
      const hash = this.levels.put(text, titleOfOwnMap(name));
      this.sql.run('INSERT INTO maps VALUES (?, ?, ?, ?, ?)', id, name, hash, source, JSON.stringify(notes));
      this.retitle(hash);
    });
    return this.require(id);
  }

  /** Points an entry at new content. The earlier level stays, with its scores. */
  update(id: string, { text, source, notes }: MapContent): StoredMap {
    const earlier = this.require(id);
    this.sql.transaction(() => {
      const hash = this.levels.put(text, titleOfOwnMap(earlier.name));
      const change = 'UPDATE maps SET level_hash = ?, source = ?, notes = ? WHERE id = ?';
      this.sql.run(change, hash, source, JSON.stringify(notes), id);
      if (!this.isArcades(earlier.hash)) this.levels.markSuperseded(earlier.hash);
      this.retitle(earlier.hash);
      this.retitle(hash);
    });
    return this.require(id);
  }

  rename(id: string, to: string): void {
    const name = checkMapName(to);
    this.sql.transaction(() => {
      const { hash } = this.require(id);
      this.sql.run('UPDATE maps SET name = ? WHERE id = ?', name, id);
      this.retitle(hash);
    });
  }

  /** A board's title may have been set by a file's claim, or by an earlier release, to one that is not true. */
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
    this.retitle(hash);
  }

  private where(condition: string, value: string): StoredMap[] {
    return this.sql.all<Row>(`${SELECT} WHERE ${condition} ORDER BY maps.rowid`, value).map(fromRow);
  }

  /** Whether the arcade itself made the level, and so names its board. */
  private isArcades(hash: string): boolean {
    if (BUNDLED_MAPS.some((map) => map.hash === hash)) return true;
    const level = this.levels.find(hash);
    const random = level && randomMapOf(level.title);
    return random !== undefined && randomMap(random.key, random.difficulty).join('\n') === level?.text;
  }

  /** Any other board goes by the oldest entry that holds its level. */
  private retitle(hash: string): void {
    const oldest = this.sql.get<{ name: string }>('SELECT name FROM maps WHERE level_hash = ? ORDER BY rowid', hash);
    const bundled = BUNDLED_MAPS.find((map) => map.hash === hash);
    if (bundled) this.levels.setTitle(hash, bundled.name);
    else if (oldest && !this.isArcades(hash)) this.levels.setTitle(hash, titleOfOwnMap(oldest.name));
  }

  /** Half of all students' files are called `map.ber`, so a second one gets a number. */
  private freeName(wanted: string): string {
    const stem = [...wanted].slice(0, MAX_NAME_LENGTH).join('');
    let name = stem;
    for (let copy = 2; this.sql.count('maps WHERE name = ?', name) > 0; copy++) name = `${stem} (${copy})`;
    return name;
  }
}
