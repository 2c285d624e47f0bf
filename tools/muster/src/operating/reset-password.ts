import { calls } from '@muster/contracts';
import { report, UserError } from '../../bin/lib/terminal.js';
import { readOptions } from '../system/arguments';
import { generatePassword, readPassword } from './new-password';
import { withServices } from './services';

export function runResetPassword(args: string[]): Promise<number> {
  const { values, positionals } = readOptions(
    'reset-password',
    args,
    { stdin: { type: 'boolean' }, 'remove-two-step': { type: 'boolean' } },
    // A second word is not repeated, since it may be a password.
    (words) =>
      words.length !== 1 && 'Name one email address, and no password: other users can see a command line',
  );
  const [email = ''] = positionals;
  const removesTwoStep = values['remove-two-step'] === true;
  return withServices(async (rpc) => {
    const password = values.stdin ? await readPassword() : generatePassword();
    const outcome = await rpc.ask(calls.auth.setPassword, { email, password, removesTwoStep });
    if (!outcome) throw new UserError(`No account has the address ${email}.`);

    report(`The password of ${email} is reset. Sessions ended: ${outcome.sessionsEnded}.`);
    if (outcome.hadTwoStep)
      report(
        removesTwoStep
          ? 'Its two-step sign-in is removed.'
          : 'Signing in still takes a code. If the app and the recovery codes are lost, add --remove-two-step.',
      );
    if (!outcome.isLockoutLifted)
      report('Redis is not answering, so a lockout may last up to 15 minutes more.');
    if (!values.stdin) console.log(password);
    return 0;
  });
}
