import { _electron } from '@playwright/test';

/** Playwright attaches a debugger while Electron's Node is still starting, and very rarely the runtime crashes then. */
function crashedOnAttach({ message }: Error) {
  return /Debugger attached[^]*signal=SIGSEGV/.test(message) && !message.includes('DevTools listening');
}

/** Tries once more after that one crash. Any other failure, or a second one, fails the test. */
export async function launch(executablePath: string, args: string[]) {
  const attempt = () => _electron.launch({ executablePath, args, chromiumSandbox: true });
  try {
    return await attempt();
  } catch (error) {
    if (!crashedOnAttach(error)) throw error;
    console.warn('Electron crashed as the debugger attached, and is started again');
    return attempt();
  }
}
