import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/process.js';

const FILE_TYPES = [
  { ext: 'ber', name: 'Trio Arcade map', mimeType: 'application/x-trio-arcade-map' },
  { ext: 'replay', name: 'Trio Arcade replay', mimeType: 'application/x-trio-arcade-replay' },
];

/**
 * electron-builder's settings for the project that `stageApp` lays out.
 * @param {import('./stage.js').Runtime} runtime
 * @param {string} fileName without its extension
 * @param {boolean} fast
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(runtime, fileName, fast) {
  const icons = join(root, 'assets/icons');
  const licences = { from: 'licences', to: '.' };
  return {
    appId: 'app.trio-arcade',
    artifactName: `${fileName}.\${ext}`,
    directories: { output: 'out' },
    compression: fast ? 'store' : 'normal',
    publish: null,
    electronVersion: runtime.version,
    ...(runtime.isFallback && {
      electronDist: runtime.folder,
      // electron-builder takes the default app only out of an Electron that it downloaded.
      afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar')),
    }),

    files: ['package.json', 'dist', { from: 'sqlite', to: 'node_modules/better-sqlite3' }],
    // Tells electron-builder that the files above are all: it neither collects nor rebuilds packages.
    beforeBuild: () => false,
    asar: { smartUnpack: false },
    asarUnpack: '**/*.node',
    // Cookie encryption stays off: there are no cookies, and it would ask for the keychain.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      resetAdHocDarwinSignature: true,
    },
    fileAssociations: FILE_TYPES.map((type) => ({ ...type, description: type.name, role: 'Viewer' })),

    linux: {
      executableName: 'trio-arcade',
      icon: icons,
      category: 'Game;ArcadeGame',
      syncDesktopName: true,
      extraFiles: [licences, 'share', { from: join(root, 'scripts/packaging/linux/menu-entry'), to: 'menu-entry' }],
    },
    win: {
      executableName: 'trio-arcade',
      icon: join(icons, '256x256.png'),
      extraFiles: [licences, { from: join(root, 'scripts/packaging/windows'), to: '.' }],
    },
    nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true, differentialPackage: false },
    mac: {
      icon: join(icons, '1024x1024.png'),
      category: 'public.app-category.arcade-games',
      extraResources: [licences],
      // With no signature at all, macOS calls a downloaded app damaged. The hardened runtime refuses an ad-hoc one.
      identity: '-',
      hardenedRuntime: false,
    },
    dmg: { writeUpdateInfo: false },
  };
}
