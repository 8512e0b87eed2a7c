export interface SourceFile {
  /** From the bot's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface Commands {
  /** Empty for a program that needs no build. */
  readonly build: string;
  readonly command: string;
}

/** A file's name as one word of a command, which no program takes for an option. */
function word(path: string): string {
  const safe = /^[-@]/.test(path) ? `./${path}` : path;
  return /^[\w./+-]+$/.test(safe) ? safe : `"${safe.replace(/["\\]/g, '\\$&')}"`;
}

function words(files: readonly SourceFile[]): string {
  return files.map(({ path }) => word(path)).join(' ');
}

function compiled(files: readonly SourceFile[], compiler: string, isWindows: boolean): Commands | undefined {
  if (!files.some(({ text }) => /\bmain\s*\(/.test(text))) return undefined;
  const program = isWindows ? 'mouse.exe' : 'mouse.out';
  return { build: `${compiler} -o ${program} ${words(files)} -lm`, command: `./${program}` };
}

function java(files: readonly SourceFile[]): Commands | undefined {
  const main = files.find(({ text }) => /\bvoid\s+main\s*\(/.test(text));
  if (!main) return undefined;
  const name = /([^/]*)\.java$/.exec(main.path)![1]!;
  const inPackage = /^\s*package\s+([\w.]+)\s*;/m.exec(main.text)?.[1];
  const className = inPackage ? `${inPackage}.${name}` : name;
  return { build: `javac -d classes ${words(files)}`, command: `java -cp classes ${word(className)}` };
}

function script(files: readonly SourceFile[], interpreter: string): Commands | undefined {
  const main =
    files.find(({ path }) => /(^|\/)main\.\w+$/i.test(path)) ??
    files.find(({ text }) => text.includes('__main__')) ??
    files.find(({ path }) => !/(^|\/)api\.\w+$/i.test(path));
  return main && { build: '', command: `${interpreter} ${word(main.path)}` };
}

/** The commands for a folder that is laid out as mms's templates are. The files nearest its top come first. */
export function proposeCommands(files: readonly SourceFile[], isWindows: boolean): Commands | undefined {
  const ending = (pattern: RegExp): SourceFile[] => files.filter(({ path }) => pattern.test(path));
  return (
    compiled(ending(/\.(cpp|cc|cxx)$/), 'g++', isWindows) ??
    compiled(ending(/\.c$/), 'gcc', isWindows) ??
    java(ending(/\.java$/)) ??
    script(ending(/\.py$/), isWindows ? 'py' : 'python3') ??
    script(ending(/\.[cm]?js$/), 'node')
  );
}
