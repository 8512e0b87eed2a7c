import logger from 'electron-log/node';
import { join } from 'node:path';
import { causeOf } from '../../games/core/problem';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { oneLine, printError } from './terminal';

const ROTATE_AT_BYTES = 1 << 20;

export interface Log {
  info(message: string): void;
  error(message: string): void;
}

function timestamp(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', ' ');
}

/** Appends to `arcade.log`, which becomes `arcade.old.log` when it is full. */
export function openLog(folder: string): Log {
  const path = join(folder, 'arcade.log');
  let hasComplained = false;
  const complain = (report: unknown): void => {
    if (hasComplained) return;
    hasComplained = true;
    // The library passes on only the text of a system error.
    const code = /\b(E[A-Z]+):/.exec(String(report))?.[1];
    const values = { file: path, cause: causeOf(code ? { code } : report) };
    printError(`trio-arcade: ${describeProblem({ code: 'cannot-write', values }, 'en')}`);
  };
  // These are the two ways in which the library reports its own failures, and only its default logger hears them all.
  Object.assign(logger, { processInternalErrorFn: complain });
  logger.transports.console.level = false;
  logger.transports.console.writeFn = ({ message }) => complain(message.data.join(' '));
  const { file } = logger.transports;
  // Without a name it looks for a package.json in the working folder, and writes nothing if there is none.
  file.setAppName('trio-arcade');
  file.resolvePathFn = () => path;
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
