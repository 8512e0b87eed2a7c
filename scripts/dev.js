import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuilt, mainBundle, preloadBundle, rendererBundle, workerBundle } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { electronArguments, ensureElectron, requireDisplay } from './lib/electron.js';
import { announce, runScript } from './lib/process.js';

// The app is rebuilt, not served, so that development runs under the same protocol and policy as a release.
await runScript(async () => {
  ensureDependencies();
  await ensureBuilt();
  await requireDisplay('npm run -s cli --');
  const { executable } = await ensureElectron();
  const { build } = await import('vite');

  const quit = () => process.exit(0);
  const launch = () =>
    spawn(executable, electronArguments(process.argv.slice(2)), {
      stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    }).once('exit', quit);
  let app = launch();
  let restarts = Promise.resolve();

  const reload = () => app.connected && app.send('reload');
  const restart = () => {
    restarts = restarts.then(async () => {
      announce('restarting');
      app.off('exit', quit).kill();
      await once(app, 'exit');
      app = launch();
    });
  };

  for (const bundle of [mainBundle, workerBundle, preloadBundle, rendererBundle]) {
    let builds = 0;
    const writeBundle = () => {
      if (builds++ === 0) return;
      if (bundle === mainBundle) restart();
      else if (bundle !== workerBundle) reload();
    };
    const watched = { ...bundle.build, watch: {}, emptyOutDir: false, minify: false };
    await build({ ...bundle, build: watched, plugins: [bundle.plugins, { name: 'refresh-app', writeBundle }] });
  }
});
