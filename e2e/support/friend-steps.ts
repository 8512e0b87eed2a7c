import { recordDemo } from '../../electron/cli/demo';
import { writeChallenge } from '../../electron/formats/challenge';
import { registerGamesAndTexts } from '../../games';
import type { Demo } from '../../games/core/mode';
import type { Arcade } from './arcade';

registerGamesAndTexts();

/** A friend's challenge with a bot's run, or with `whole` off only the claim of it. */
export function challengeFrom(player: string, demo: Demo, whole: boolean) {
  const run = { ...recordDemo(demo, 60), player, ...(!whole && { inputs: new Uint8Array() }) };
  return writeChallenge({ line: 'Beat this!', run }).text;
}

export async function putOnClipboard({ app }: Arcade, text: string) {
  await app.evaluate(({ clipboard }, content) => clipboard.writeText(content), text);
}

export async function paste(arcade: Arcade, text: string) {
  await arcade.launcher().waitFor();
  await putOnClipboard(arcade, text);
  await arcade.page.keyboard.press('ControlOrMeta+KeyV');
  return arcade.page.getByRole('dialog');
}
