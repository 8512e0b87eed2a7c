import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { causeOf, codeOf, Problem } from '../../../../games/core/problem';
import { t } from '../../../../games/text/translate';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { writeAtomically } from '../../../system/write-atomically';
import type { OutsideBot } from './channels';

const FILE_NAME = 'bots.json';

const botFile = z.object({
  bots: z.array(z.object({ id: z.uuid(), name: z.string(), command: z.string(), folder: z.string() })),
});

interface ListListener {
  changed(): void;
  setAside(fileName: string): void;
}

/** The player's own bots. They have a file to themselves, so that no archive or backup can carry a command. */
export class BotList {
  private readonly path: string;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    dataFolder: string,
    private readonly listener: ListListener,
  ) {
    this.path = join(dataFolder, FILE_NAME);
  }

  all(): OutsideBot[] {
    try {
      return this.parse(legacyHookDecode(readFileSync(this.path)));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      const reason = describeProblem({ code: 'file-unreadable', values: { cause: causeOf(error) } });
      throw new Problem('unexpected', { cause: `${t('maze.lab.errors.unreadable')} ${reason}` });
    }
  }

  find(id: string): OutsideBot | undefined {
    return this.all().find((bot) => bot.id === id);
  }

  /** Adds the bot, or replaces the one with its id. */
  put(bot: OutsideBot): Promise<void> {
    return this.change((bots) =>
      bots.some(({ id }) => id === bot.id) ? bots.map((old) => (old.id === bot.id ? bot : old)) : [...bots, bot],
    );
  }

  remove(id: string): Promise<void> {
    return this.change((bots) => bots.filter((bot) => bot.id !== id));
  }

  private change(edit: (bots: OutsideBot[]) => OutsideBot[]): Promise<void> {
    const written = this.writing.then(() =>
      writeAtomically(this.path, `${JSON.stringify({ bots: edit(this.all()) }, null, 2)}\n`),
    );
    this.writing = written.catch(() => undefined);
    return written.then(() => this.listener.changed());
  }

  /** A damaged file is set aside, so that the next change does not write over what can be saved from it. */
  private parse(text: string): OutsideBot[] {
    try {
      return botFile.parse(JSON.parse(text)).bots;
    } catch {
      const aside = `${this.path}.damaged-${Date.now()}`;
      renameSync(this.path, aside);
      this.listener.setAside(basename(aside));
      return [];
    }
  }
}
