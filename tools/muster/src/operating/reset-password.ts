import { calls } from '@muster/contracts';
import { report, UserError } from '../../bin/lib/terminal.js';
import { readOptions } from '../system/arguments';
import { generatePassword, readPassword } from './new-password';
import { withServices } from './services';

export function runResetPassword(args: string[]): Promise<number> {
  const { values, positionals } = readOptions(
    'reset-password',
    args,
    { stdin: { type: 'boolean' } },
    // A second word is not repeated, since it may be a password.
    (words) =>
      words.length !== 1 && 'Name one email address, and no password: other users can see a command line',
  );
  const [email = ''] = positionals;
  return withServices(async (rpc) => {
    const password = values.stdin ? await readPassword() : generatePassword();
    const outcome = await rpc.ask(calls.auth.setPassword, { email, password });
    if (!outcome) throw new UserError(`No account has the address ${email}.`);

    report(`The password of ${email} is reset. Sessions ended: ${outcome.sessionsEnded}.`);
    if (!outcome.isLockoutLifted)
      report('Redis is not answering, so a lockout may last up to 15 minutes more.');
    if (!values.stdin) console.log(password);
    return 0;
  });
}
