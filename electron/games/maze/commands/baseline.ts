import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InvalidArgumentError } from 'commander';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as z from 'zod/mini';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { causeOf } from '../../../../games/core/problem';
import { t } from '../../../../games/text/translate';

const earlierResult = z.object({ file: z.string(), bot: z.string(), reached: z.boolean(), score: z.number() });
type EarlierResult = z.infer<typeof earlierResult>;

/** An earlier output of `mouse --json`. */
export class Baseline {
  private readonly byName = new Map<string, EarlierResult[]>();
  private readonly bots: ReadonlySet<string>;

  constructor(results: readonly EarlierResult[]) {
    this.bots = new Set(results.map(({ bot }) => bot));
    for (const result of results) {
      const name = basename(result.file.replaceAll('\\', '/'));
      this.byName.set(name, [...(this.byName.get(name) ?? []), result]);
    }
  }

  /** A baseline of one bot serves for any command, and a maze may have moved if no other has its name. */
  find(file: string, bot: string): EarlierResult | undefined {
    const named = (this.byName.get(basename(file)) ?? []).filter((old) => this.bots.size === 1 || old.bot === bot);
    return named.find((old) => resolve(old.file) === resolve(file)) ?? (named.length === 1 ? named[0] : undefined);
  }
}

export function readBaseline(path: string): Baseline {
  let lines: string[];
  try {
    lines = legacyHookDecode(readFileSync(path)).trim().split('\n');
  } catch (error) {
    throw new InvalidArgumentError(describeProblem({ code: 'file-unreadable', values: { cause: causeOf(error) } }));
  }
  const parse = (line: string, index: number): EarlierResult[] => {
    try {
      return index > 0 && line.trim() === '' ? [] : [earlierResult.parse(JSON.parse(line))];
    } catch {
      throw new InvalidArgumentError(t('maze.lab.cli.badBaseline', { line: index + 1 }));
    }
  };
  return new Baseline(lines.flatMap(parse));
}
