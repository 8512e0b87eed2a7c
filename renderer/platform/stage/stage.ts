// Despite its name, this import removes Pixi's need for eval.
import 'pixi.js/unsafe-eval';
import { Application, Ticker } from 'pixi.js';
import { PIXEL_FONT } from '../../../games/drawing/view';
import { useArcade } from '../data/arcade';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render/i;

/** WebGL in software is several times slower than the 2D canvas, and can be detected only by the renderer's name. */
function hasHardwareWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERERS.test(name);
}

let stage: Promise<Application> | undefined;

async function createStage(): Promise<Application> {
  const preferred = useArcade.getState().renderer;
  const accelerated = preferred !== 'canvas' && hasHardwareWebGl();
  const webgl = accelerated || preferred === 'webgl';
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
