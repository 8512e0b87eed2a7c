// A micromouse that keeps its left hand on the wall. Run it with: node left-hand.mjs
import { createInterface } from 'node:readline';

const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(command) {
  console.log(command);
  const { value, done } = await replies.next();
  if (done) process.exit();
  return value;
}

// A maze with loops can lead it round in a circle, so it gives up after a while.
const cells = Number(await ask('mazeWidth')) * Number(await ask('mazeHeight'));
for (let moves = 1; moves <= 4 * cells; moves++) {
  if ((await ask('wallLeft')) === 'false') await ask('turnLeft');
  while ((await ask('wallFront')) === 'true') await ask('turnRight');
  await ask('moveForward');
  if ((await ask('getStat best-run-distance')) !== '-1') {
    console.error(`Arrived after ${moves} moves`);
    break;
  }
}
process.exit();
