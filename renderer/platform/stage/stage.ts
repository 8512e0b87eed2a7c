// Despite its name, this import removes Pixi's need for eval.
import 'pixi.js/unsafe-eval';
import { Application, autoDetectRenderer, Ticker } from 'pixi.js';
import { watchForReset } from '../../../games/drawing/resets';
import { PIXEL_FONT } from '../../../games/drawing/view';
import { useArcade } from '../data/arcade';
import { logFault } from '../faults';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render/i;
const OPTIONS = { skipExtensionImports: true, background: 0x0b0e17, width: 1, height: 1 };

/** WebGL in software is several times slower than the 2D canvas, and can be detected only by the renderer's name. */
function probeGpu(): 'none' | 'emulated' | 'real' {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return 'none';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE_RENDERERS.test(name) ? 'emulated' : 'real';
}

let stage: Promise<Application> | undefined;
/** Shows what the 2D renderer draws on its offscreen canvas. */
let placeholder: HTMLCanvasElement | undefined;
const rendererListeners = new Set<() => void>();

/** A lost WebGL context may never come back, so the 2D canvas draws until the window closes. */
async function fallBackToCanvas(): Promise<void> {
  const app = await getStage();
  const renderer = await autoDetectRenderer({ ...OPTIONS, preference: ['canvas'] });
  const lost = app.renderer;
  renderer.resize(lost.width, lost.height);
  renderer.canvas.dataset.renderer = renderer.name;
  lost.canvas.replaceWith(watchForReset(renderer.canvas));
  app.renderer = renderer;
  // Pixi keeps its drawing instructions between frames, and they are the lost renderer's.
  if (app.stage.renderGroup) app.stage.renderGroup.structureDidChange = true;
  lost.destroy();
  for (const listener of rendererListeners) listener();
}

/** Calls `listener` when the stage has a new renderer, and so a new and blank canvas. Returns how to stop. */
export function onRendererChange(listener: () => void): () => void {
  rendererListeners.add(listener);
  return () => rendererListeners.delete(listener);
}

async function createStage(): Promise<Application> {
  const preferred = useArcade.getState().renderer;
  const gpu = probeGpu();
  const webgl = preferred === 'auto' ? gpu === 'real' : preferred === 'webgl';
  // Scenes draw their own frames. Left running, this ticker would keep a core awake.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const element = document.createElement('canvas');
  // Without a GPU, a page's own canvas is copied and painted into the page on every frame, which takes longer than
  // drawing it. An offscreen one goes straight to the compositor.
  if (gpu === 'none' && !webgl) placeholder = element;
  const canvas = watchForReset(placeholder?.transferControlToOffscreen() ?? element);
  canvas.addEventListener('webglcontextlost', () => void fallBackToCanvas().catch(logFault), { once: true });
  const app = new Application();
  await Promise.all([
    app.init({
      ...OPTIONS,
      canvas,
      preference: webgl ? ['webgl', 'canvas'] : ['canvas'],
      autoStart: false,
      antialias: gpu === 'real',
    }),
    // Views paint text on canvases, which do not wait for a font.
    document.fonts.load(`16px ${PIXEL_FONT}`, 'AЯ'),
  ]);
  element.dataset.renderer = app.renderer.name;
  return app;
}

/** The element that shows the stage. */
export function elementOf(app: Application): HTMLCanvasElement {
  return placeholder ?? app.canvas;
}

/** The window's one Pixi application. It is never destroyed, because that leaks. */
export function getStage(): Promise<Application> {
  return (stage ??= createStage());
}
