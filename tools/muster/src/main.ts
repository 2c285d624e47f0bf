import type { Invocation } from '../bin/lib/command-line.js';
import type { Context } from './context';

/** Runs a command and gives its exit code. Each is loaded on use, so that none pays for another's packages. */
export async function main({ command, args }: Invocation, context: Context): Promise<number> {
  switch (command) {
    case 'start':
      return (await import('./start')).runStart(args, context);
    case 'dev':
      return (await import('./dev/command')).runDev(args, context);
    case 'backup':
      return (await import('./backup/backup')).runBackup(args, context);
    case 'restore':
      return (await import('./backup/restore')).runRestore(args, context);
    case 'import-company':
      return (await import('./company/command')).runImportCompany(args, context);
    case 'mail':
      return (await import('./backup/held-mail')).runMail(args);
    case 'doctor':
      return (await import('./doctor/command')).runDoctor(args, context);
    case 'reset-password':
      return (await import('./operating/reset-password')).runResetPassword(args);
    case 'parked':
      return (await import('./operating/parked')).runParked(args);
    case 'rebuild':
      return (await import('./operating/rebuild')).runRebuild(args);
    case 'import':
      return (await import('./import/command')).runImport(args);
    case 'parse':
      return (await import('./parse/command')).runParse(args, context);
    case 'seed':
      return (await import('./seed/command')).runSeed(args, context);
    case 'remote':
      return (await import('./remote/command')).runRemote(args);
    case 'rank':
      return (await import('./rank/command')).runRank(args, context);
  }
}
