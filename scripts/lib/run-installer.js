// Runs Electron's own installer, given as the argument. That prints a failure without its causes, and both "fetch failed"
// and "Cannot find native binding" say nothing without them.
import { createRequire } from 'node:module';

const installer = process.argv[2] ?? '';
const require = createRequire(installer);

/**
 * @param {unknown} error
 * @returns {string}
 */
function describe(error) {
  if (!(error instanceof Error)) return String(error);
  const code = 'code' in error && typeof error.code === 'string' && !error.message.includes(error.code) && error.code;
  const causes = [...(error instanceof AggregateError ? error.errors : []), ...(error.cause ? [error.cause] : [])];
  return [code ? `${error.message} (${code})` : error.message, ...causes.map(describe)].join('\n');
}

/** @param {unknown} error */
function fail(error) {
  process.stderr.write(`${describe(error)}\n`, () => process.exit(1));
  return new Promise(() => undefined);
}

const plainFetch = fetch;
globalThis.fetch = (...request) => plainFetch(...request).catch(fail);
try {
  // First, so that nothing is downloaded that could not be unpacked.
  require('@electron-internal/extract-zip');
  require(installer);
} catch (error) {
  await fail(error);
}
