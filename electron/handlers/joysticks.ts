import { readdirSync, watch } from 'node:fs';

/** Resolves once Linux has a joystick device. A folder that cannot be watched might hold one, so that resolves too. */
export function joystickAppears(devices = '/dev/input'): Promise<void> {
  const isJoystick = (name: string): boolean => /^js\d+$/.test(name);
  return new Promise((resolve) => {
    try {
      const watcher = watch(devices, { persistent: false });
      const found = (): void => {
        watcher.close();
        resolve();
      };
      watcher.on('change', (_event, name) => isJoystick(String(name)) && found()).on('error', found);
      if (readdirSync(devices).some(isJoystick)) found();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') resolve();
    }
  });
}
