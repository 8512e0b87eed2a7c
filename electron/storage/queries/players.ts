import { cleanName, foldName, nameProblem } from '../../../games/core/player-name';
import { Problem } from '../../../games/core/problem';
import type { ChosenLook, Roster } from '../../contract/replies';
import type { Preferences } from '../../contract/schemas';
import type { StoredSettings } from './settings';
import type { Sql } from '../sql';

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly preferences: string;
}

const DEFAULT_PREFERENCES: Preferences = { bindings: {} };

export function preferencesOf(player: Player | undefined): Preferences {
  return { ...DEFAULT_PREFERENCES, ...(JSON.parse(player?.preferences ?? '{}') as Partial<Preferences>) };
}

export function hasOwnPreferences(player: Player): boolean {
  return player.preferences !== '{}';
}

function chosenLookOf(player: Player): ChosenLook[] {
  const { emblem, colour } = preferencesOf(player);
  return typeof emblem === 'string' && typeof colour === 'string' ? [{ name: player.name, emblem, colour }] : [];
}

export class Players {
  constructor(
    private readonly sql: Sql,
    private readonly settings: StoredSettings,
  ) {}

  all(): Player[] {
    return this.sql.all('SELECT * FROM players ORDER BY folded_name');
  }

  find(name: string): Player | undefined {
    return this.sql.get('SELECT * FROM players WHERE folded_name = ?', foldName(name));
  }

  /** Whoever last gave up this name. */
  formerly(name: string): Player | undefined {
    return this.sql.get(
      'SELECT players.* FROM former_names JOIN players ON id = player_id WHERE former_names.folded_name = ?',
      foldName(name),
    );
  }

  formerNamesOf({ id }: Player): string[] {
    const source = 'SELECT folded_name AS name FROM former_names WHERE player_id = ? ORDER BY name';
    return this.sql.all<{ name: string }>(source, id).map(({ name }) => name);
  }

  /** A name that somebody here gave up stays theirs. */
  addFormerName({ id }: Player, name: string): void {
    this.sql.run('INSERT OR IGNORE INTO former_names (folded_name, player_id) VALUES (?, ?)', foldName(name), id);
  }

  require(name: string): Player {
    const player = this.find(name);
    if (!player) throw new Problem('no-such-player', { name });
    return player;
  }

  ensure(name: string): Player {
    return this.find(name) ?? this.add(name);
  }

  add(name: string): Player {
    this.checkName(name);
    this.sql.run('INSERT INTO players (name, folded_name) VALUES (?, ?)', cleanName(name), foldName(name));
    return this.require(name);
  }

  rename(name: string, to: string): void {
    const player = this.require(name);
    this.checkName(to, player);
    this.sql.run(
      'INSERT OR REPLACE INTO former_names (folded_name, player_id) VALUES (?, ?)',
      foldName(name),
      player.id,
    );
    this.sql.run('UPDATE players SET name = ?, folded_name = ? WHERE id = ?', cleanName(to), foldName(to), player.id);
  }

  remove(name: string): void {
    this.sql.run('DELETE FROM players WHERE id = ?', this.require(name).id);
  }

  current(): Player | undefined {
    return this.sql.get('SELECT * FROM players WHERE id = ?', this.settings.get('session').playerId);
  }

  setCurrent({ id }: Player): void {
    this.settings.set('session', { playerId: id });
  }

  setPreferences(preferences: Preferences, player = this.current()): void {
    this.sql.run('UPDATE players SET preferences = ? WHERE id = ?', JSON.stringify(preferences), player?.id ?? null);
  }

  /** It is stored among the preferences, and so goes into archives with them. */
  setLook({ name, emblem, colour }: ChosenLook): void {
    const player = this.require(name);
    this.setPreferences({ ...preferencesOf(player), emblem, colour }, player);
  }

  roster(): Roster {
    const current = this.current();
    const all = this.all();
    return {
      players: all.map(({ name }) => name),
      player: current?.name ?? null,
      preferences: preferencesOf(current),
      looks: all.flatMap(chosenLookOf),
    };
  }

  private checkName(name: string, owner?: Player): void {
    const problem = nameProblem(name);
    if (problem) throw problem;
    const twin = this.find(name);
    if (twin && twin.id !== owner?.id) throw new Problem('name-taken', { name: twin.name });
  }
}
