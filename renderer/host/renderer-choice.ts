const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render/i;

/** WebGL in software is several times slower than the 2D canvas, and only the renderer's name gives it away. */
export function hasHardwareWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERERS.test(name);
}
