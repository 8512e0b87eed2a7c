import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { causeOf, codeOf, Problem } from '../../../../games/core/problem';
import { planOf } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { renamePatientlySync } from '../../../system/rename';
import { writeAtomically } from '../../../system/write-atomically';
import { type LabChoices, labChoices, type OutsideBot, type SuiteResult, suiteResult } from './channels';

const SUITES_KEPT = 5;

const botFile = z.object({
  bots: z.array(
    z.object({
      id: z.uuid(),
      name: z.string(),
      build: z._default(z.string(), ''),
      command: z.string(),
      folder: z.string(),
    }),
  ),
});

/** `planOf` throws if the maze cannot be loaded, and then the file counts as damaged. */
const choicesFile = labChoices.check(z.refine(({ maze }) => planOf(maze.setup).width > 0));

export interface StoreListener {
  changed(): void;
  setAside(fileName: string): void;
}

class JsonFile<Content> {
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodMiniType<Content>,
    private readonly listener: StoreListener,
    private readonly indent = 0,
  ) {}

  read(): Content | undefined {
    try {
      return this.parse(legacyHookDecode(readFileSync(this.path)));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      const reason = describeProblem({ code: 'file-unreadable', values: { cause: causeOf(error) } });
      const cause = `${t('maze.lab.errors.unreadable', { file: basename(this.path) })} ${reason}`;
      throw new Problem('unexpected', { cause });
    }
  }

  /** Changes wait for each other. Undefined removes the file. */
  change(edit: (content: Content | undefined) => Content | undefined): Promise<void> {
    const written = this.writing.then(async () => {
      const content = edit(this.read());
      if (content === undefined) return rm(this.path, { force: true });
      await mkdir(dirname(this.path), { recursive: true });
      await writeAtomically(this.path, `${JSON.stringify(content, null, this.indent)}\n`);
    });
    this.writing = written.catch(() => undefined);
    return written;
  }

  /** A damaged file is set aside, so that the next change does not write over what can be saved from it. */
  private parse(text: string): Content | undefined {
    try {
      return this.schema.parse(JSON.parse(text));
    } catch {
      const aside = `${this.path}.damaged-${Date.now()}`;
      renamePatientlySync(this.path, aside);
      this.listener.setAside(basename(aside));
      return undefined;
    }
  }
}

/** The player's own bots. They have a file to themselves, so that no archive or backup can carry a command. */
export class BotList {
  private readonly file: JsonFile<{ bots: OutsideBot[] }>;

  constructor(
    dataFolder: string,
    private readonly listener: StoreListener,
  ) {
    this.file = new JsonFile(join(dataFolder, 'bots.json'), botFile, listener, 2);
  }

  all(): OutsideBot[] {
    return this.file.read()?.bots ?? [];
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

  private async change(edit: (bots: OutsideBot[]) => OutsideBot[]): Promise<void> {
    await this.file.change((content) => ({ bots: edit(content?.bots ?? []) }));
    this.listener.changed();
  }
}

/** The lab's choices and each bot's last suites. They are about the bots in the list, so they stay on this computer too. */
export class LabFolder {
  private readonly choicesFile: JsonFile<LabChoices>;

  constructor(
    private readonly path: string,
    private readonly listener: StoreListener,
  ) {
    this.choicesFile = new JsonFile(join(path, 'choices.json'), choicesFile, listener);
  }

  choices(): LabChoices | null {
    return this.choicesFile.read() ?? null;
  }

  remember(choices: LabChoices): Promise<void> {
    return this.choicesFile.change(() => choices);
  }

  suites(bot: string): SuiteResult[] {
    return this.suitesFile(bot).read() ?? [];
  }

  async addSuite(bot: string, suite: SuiteResult): Promise<void> {
    await this.suitesFile(bot).change((older = []) => [suite, ...older].slice(0, SUITES_KEPT));
    this.listener.changed();
  }

  forget(bot: string): Promise<void> {
    return this.suitesFile(bot).change(() => undefined);
  }

  private suitesFile(bot: string): JsonFile<SuiteResult[]> {
    return new JsonFile(join(this.path, `suites-${bot}.json`), z.array(suiteResult), this.listener);
  }
}
