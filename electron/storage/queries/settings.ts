import type { Sql } from '../sql';
import type { AppSettings } from '../../contract/schemas';
import type { Cup } from '../../../games/core/arena/cup';
import type { Strength } from '../../../games/core/match';

export interface WindowState {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
  readonly maximized: boolean;
  readonly fullScreen: boolean;
}

interface Groups {
  readonly app: AppSettings;
  readonly window: WindowState;
  readonly dialogs: { readonly folder: string | null };
  readonly session: { readonly playerId: number | null };
  readonly cup: Omit<Cup, 'seats'> & {
    readonly seats: readonly (({ readonly playerId: number } | { readonly bot: Strength }) & {
      readonly wins: number;
    })[];
  };
}

export const DEFAULT_SETTINGS: Groups = {
  app: {
    language: 'system',
    effectsVolume: 0.7,
    musicVolume: 0.5,
    muted: false,
    ghosts: true,
    motion: 'system',
    textSize: 1,
  },
  window: { width: 1280, height: 800, maximized: false, fullScreen: false },
  dialogs: { folder: null },
  session: { playerId: null },
  cup: { key: '', seats: [], goal: 0, played: 0 },
};

export class StoredSettings {
  constructor(private readonly sql: Sql) {}

  /** A field that an earlier version did not store has its default. */
  get<Name extends keyof Groups>(name: Name): Groups[Name] {
    const row = this.sql.get<{ value: string }>('SELECT value FROM settings WHERE name = ?', name);
    return { ...DEFAULT_SETTINGS[name], ...(JSON.parse(row?.value ?? '{}') as Partial<Groups[Name]>) };
  }

  /** Whether anybody has changed the group on this computer. */
  isSet(name: keyof Groups): boolean {
    return this.sql.count('settings WHERE name = ?', name) > 0;
  }

  copyTo({ sql }: StoredSettings): void {
    for (const { name, value } of this.sql.all<{ name: string; value: string }>('SELECT * FROM settings')) {
      // These hold players' ids, which mean nothing in another database.
      if (name !== 'session' && name !== 'cup')
        sql.run('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)', name, value);
    }
  }

  set<Name extends keyof Groups>(name: Name, value: Groups[Name]): void {
    if (JSON.stringify(value) === JSON.stringify(this.get(name))) return;
    this.sql.run('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)', name, JSON.stringify(value));
  }
}
