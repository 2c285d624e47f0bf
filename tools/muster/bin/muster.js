#!/usr/bin/env node
// Everything in `bin` runs before anything is installed or built, so it uses nothing but Node.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ensureCommandBuilt, ensureLauncherBuilt, root } from './lib/checkout.js';
import { readCommandLine } from './lib/command-line.js';
import { checkInstanceIsFree } from './lib/instance.js';
import { dieOnSignals, runProgram } from './lib/program.js';

const FOR_RUNNING_INSTANCES = [
  'backup',
  'mail',
  'doctor',
  'reset-password',
  'parked',
  'rebuild',
  'import',
  'remote',
];

await runProgram(async (stopping) => {
  const invocation = readCommandLine(process.argv.slice(2));
  if ('answer' in invocation) {
    console.log(invocation.answer);
    return 0;
  }

  const { command } = invocation;
  const runsServers = command === 'start' || command === 'dev';
  // Before the build, which takes a while and would replace the files of an instance that is running.
  if (runsServers) await checkInstanceIsFree(process.env);
  if (FOR_RUNNING_INSTANCES.includes(command)) await ensureCommandBuilt(stopping);
  else await (command === 'dev' ? ensureLauncherBuilt(stopping) : ensureBuilt(stopping));
  stopping.throwIfAborted();
  if (!runsServers && !['seed', 'backup', 'restore'].includes(command)) dieOnSignals();

  /** @type {typeof import('../src/main')} */
  const { main } = await import(pathToFileURL(path.join(root, 'dist/muster/main.js')).href);
  return main(invocation, { root, stopping });
});
