// npm's `prepare` step, which makes `npm ci`, `npm pack` and an install from a git address give a built product.
import { buildAfterInstall } from './lib/checkout.js';
import { finishGlobalGitInstall, isGlobalGitInstall } from './lib/global-git-install.js';
import { runProgram } from './lib/program.js';

await runProgram(async (stopping) => {
  const isOwnInstall = Boolean(process.env.MUSTER_INSTALLING);
  await (isGlobalGitInstall(process.env) && !isOwnInstall
    ? finishGlobalGitInstall(stopping)
    : buildAfterInstall(stopping));
  return 0;
});
