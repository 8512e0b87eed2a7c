import electronLog from 'electron-log/node';
import { join } from 'node:path';

const ROTATE_AT_BYTES = 1 << 20;

export interface Log {
  info(message: string): void;
  error(message: string): void;
}

/** Spells out control characters, so that nobody's text can start a line or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function timestamp(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', ' ');
}

/** Appends to `arcade.log`, which becomes `arcade.old.log` when it is full. */
export function openLog(folder: string): Log {
  const logger = electronLog.create({ logId: folder });
  // The library reports its own failures through this transport, and a log that cannot be written is no fault.
  logger.transports.console.level = false;
  logger.transports.console.writeFn = () => undefined;
  const { file } = logger.transports;
  file.resolvePathFn = () => join(folder, 'arcade.log');
  file.maxSize = ROTATE_AT_BYTES;
  file.format = ({ message, level, data }) => [`[${timestamp(message.date)}] [${level.toUpperCase()}] ${data[0]}`];
  return {
    info: (message) => logger.info(oneLine(message)),
    error: (message) => logger.error(oneLine(message)),
  };
}

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Writes to standard output, for whoever started the app from a terminal. */
export function print(line: string): void {
  process.stdout.write(`${oneLine(line)}\n`);
}
