// Despite its name, this import removes Pixi's need for eval.
import 'pixi.js/unsafe-eval';
import { Application, Ticker } from 'pixi.js';
import { PIXEL_FONT } from '../../games/drawing/view';
import { useArcade } from '../state/arcade';
import { hasHardwareWebGl } from './renderer-choice';

let stage: Promise<Application> | undefined;

async function createStage(): Promise<Application> {
  const wish = useArcade.getState().renderer;
  const accelerated = wish !== 'canvas' && hasHardwareWebGl();
  const webgl = accelerated || wish === 'webgl';
  // Scenes draw their own frames. Left running, this ticker would keep a core awake.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const app = new Application();
  await Promise.all([
    app.init({
      preference: webgl ? ['webgl', 'canvas'] : ['canvas'],
      autoStart: false,
      skipExtensionImports: true,
      background: 0x0b0e17,
      antialias: accelerated,
      width: 1,
      height: 1,
    }),
    // Views paint text on canvases, which do not wait for a font.
    document.fonts.load(`16px ${PIXEL_FONT}`, 'AЯ'),
  ]);
  app.canvas.dataset.renderer = app.renderer.name;
  return app;
}

/** The window's one Pixi application. It is never destroyed, because that leaks. */
export function getStage(): Promise<Application> {
  return (stage ??= createStage());
}
