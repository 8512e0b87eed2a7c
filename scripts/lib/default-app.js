// The fallback runtime's replacement for Electron's default app: it makes `electron FOLDER` run that folder.
import { app } from 'electron';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const folder = resolve(process.argv.slice(1).find((argument) => !argument.startsWith('-')) ?? '.');
/** @type {{ name: string, productName?: string, version: string, main: string }} */
const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

app.setName(manifest.productName ?? manifest.name);
// Electron has these two setters, but leaves them out of its public types.
Reflect.apply(Reflect.get(app, 'setVersion'), app, [manifest.version]);
Reflect.apply(Reflect.get(app, 'setAppPath'), app, [folder]);
Object.defineProperty(process, 'defaultApp', { value: true });

await import(pathToFileURL(join(folder, manifest.main)).href);
