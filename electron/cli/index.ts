import { refuseWindowCall, runCommandLine } from './program';

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const args = process.argv.slice(2);
if (await runCommandLine(args.length > 0 ? args : ['--help'])) refuseWindowCall(args);
