/** Drops the executable and, when Electron was pointed at a folder, that folder. */
export function userArguments(argv: readonly string[], startedWithFolder: boolean): string[] {
  const args = argv.slice(1);
  const folder = startedWithFolder ? args.findIndex((argument) => !argument.startsWith('-')) : -1;
  return args.filter((_, index) => index !== folder);
}
