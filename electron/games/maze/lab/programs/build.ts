import { plainText } from '../../../../../games/maze/lab/debugger/bot-log';
import { t } from '../../../../../games/text/translate';
import { CannotStart, type Launch, launch } from './launch';
import { Program } from './program';

/** The first errors of a compiler are the ones that matter. */
const MOST_OUTPUT = 64_000;
const CHECK_EVERY_MS = 500;

/** Runs a build command to its end, and passes on the beginning of its output. Returns why it failed, if it did. */
export async function build(
  command: Launch,
  signal: AbortSignal,
  onOutput: (text: string) => void,
): Promise<string | undefined> {
  let room = MOST_OUTPUT;
  const logged = (text: string): void => {
    if (room > 0) onOutput(plainText(text.slice(0, room)));
    room -= text.length;
  };
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  let program: Program;
  try {
    program = new Program(await launch(command), {
      logged,
      heard() {
        for (let line = program.next(); line !== undefined; line = program.next()) logged(`${line}\n`);
        if (program.isDone) finish();
      },
    });
  } catch (error) {
    if (error instanceof CannotStart) return error.message;
    throw error;
  }
  // A build may leave a server behind, which keeps its pipes open.
  const check = setInterval(() => program.status !== undefined && finish(), CHECK_EVERY_MS);
  signal.addEventListener('abort', finish);
  if (!signal.aborted) await finished;
  signal.removeEventListener('abort', finish);
  clearInterval(check);
  await program.stop();
  return program.status === 0 ? undefined : t('maze.lab.errors.buildFailed', { status: program.status ?? '' });
}
