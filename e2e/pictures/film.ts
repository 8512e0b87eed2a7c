import type { Page } from '@playwright/test';
import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const { applyPalette, GIFEncoder, quantize } = gifenc;
const FRAME_MS = 100;
const WIDTH = 640;
const UNCHANGED = 255;

/** Films the window in takes, as an animated GIF. */
export class Film {
  private readonly gif = GIFEncoder();

  async take(page: Page, seconds: number) {
    const session = await page.context().newCDPSession(page);
    const shots: string[] = [];
    await new Promise<void>((done) => {
      let began: number | undefined;
      session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
        const now = metadata.timestamp! * 1000;
        began ??= now;
        while (shots.length <= (now - began) / FRAME_MS) shots.push(data);
        if (now - began >= seconds * 1000) done();
        else void session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
      });
      void session.send('Page.startScreencast', { format: 'png', maxWidth: WIDTH, everyNthFrame: 3 });
    });
    await session.detach();
    this.add(shots.map((shot) => PNG.sync.read(Buffer.from(shot, 'base64'))));
  }

  save(path: string) {
    this.gif.finish();
    writeFileSync(path, this.gif.bytes());
  }

  /** One palette to a take, and only the pixels that changed, keep the file small. */
  private add(frames: PNG[]) {
    const samples = [frames[0], frames[frames.length >> 1], frames.at(-1)!];
    const palette = quantize(new Uint8Array(Buffer.concat(samples.map(({ data }) => data))), UNCHANGED);
    const padded = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
    let before: Uint8Array | undefined;
    for (const { data, width, height } of frames) {
      const pixels = applyPalette(new Uint8Array(data), palette);
      const changes = pixels.map((colour, index) => (before?.[index] === colour ? UNCHANGED : colour));
      const options = { palette: padded, delay: FRAME_MS, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
      this.gif.writeFrame(changes, width, height, options);
      before = pixels;
    }
  }
}
