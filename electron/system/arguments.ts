import { type Command, InvalidArgumentError } from 'commander';
import { cleanKey, generateKey } from '../../games/core/key';
import { t } from '../../games/text/translate';
import { printError } from './terminal';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(t('cli.wholeNumber', { least, most }));
    return value;
  };
}

export function parseKey(text: string): string {
  const key = cleanKey(text);
  if (key === null) throw new InvalidArgumentError(t('common.badKey'));
  return key;
}

/** A key that the command picks goes to standard error, so that its result can be had again. */
export function keyOrNew(key: string | undefined): string {
  if (key !== undefined) return key;
  const picked = generateKey(Math.random);
  printError(t('cli.pickedKey', { key: picked }));
  return picked;
}

export type Commands = Readonly<Record<string, () => Promise<(program: Command) => void>>>;
