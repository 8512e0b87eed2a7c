import { SetupError } from './process.js';

/** Vite, and Electron's installer, need a Node that can `require` an ES module. */
export function requireSupportedNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new SetupError(`Node 22.12 or later is needed, or Node 20 from 20.19 on, and this is ${version}.`);
}
