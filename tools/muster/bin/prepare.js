// npm's `prepare` step, which makes `npm ci`, `npm pack` and an install from a git address give a built product.
import { buildAfterInstall } from './lib/checkout.js';
import { runProgram } from './lib/program.js';

await runProgram(async (stopping) => {
  await buildAfterInstall(stopping);
  return 0;
});
