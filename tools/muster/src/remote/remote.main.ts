// `muster remote` in one file, so that a remote's image needs no other command's packages.
import { dieOnSignals, runProgram } from '../../bin/lib/program.js';
import { runRemote } from './command';

await runProgram(() => {
  dieOnSignals();
  return runRemote(process.argv.slice(2));
});
