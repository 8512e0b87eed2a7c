import { runCommand } from '.';

await runCommand(process.argv.slice(2));
