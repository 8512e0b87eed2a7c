// For the test of trio-arcade-cli.cmd. Given to `node --import`, it makes Node act as the packaged app does for a command:
// it prints Electron's blank line, and runs the app's own entry point.
import { readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { basename } from 'node:path';

const dist = new URL('../../dist/', import.meta.url);
const source = (/** @type {string} */ text) => `data:text/javascript,${encodeURIComponent(text)}`;

// A command uses only `app.exit`, but each name that the app imports must exist.
const code = readdirSync(new URL('main', dist)).map((name) => readFileSync(new URL(`main/${name}`, dist), 'utf8'));
const names = new Set(code.flatMap((text) => /import \{(.*)\} from "electron"/.exec(text)?.[1]?.match(/\w+/g) ?? []));
const electron = source(`export var ${[...names].join()}; var app = { exit: process.exit };`);
register(
  source(`export const resolve = (name, context, next) =>
    next(name === 'electron' ? ${JSON.stringify(electron)} : name, context);`),
);

// Node took the command for a script, and made a path of it.
process.argv[1] = basename(process.argv[1] ?? '');
process.stdout.write('\r\n');
await import(new URL('main.js', dist).href);
