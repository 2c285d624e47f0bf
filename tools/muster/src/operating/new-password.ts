import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { newPassword } from '@muster/contracts';
import { decodeText } from '@muster/resume/decode';
import { report, UserError } from '../../bin/lib/terminal.js';

/** Without those that are mistaken for each other when the password is read out or typed. */
const CHARACTERS = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export function generatePassword(): string {
  const group = (): string =>
    Array.from({ length: 5 }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');
  const password = Array.from({ length: 4 }, group).join('-');
  return newPassword.safeParse(password).success ? password : generatePassword();
}

async function askUnseen(question: string): Promise<string> {
  // With no output, what is typed is not shown.
  const lines = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(question);
  const [line] = (await Promise.race([once(lines, 'line'), once(lines, 'close')])) as [string?];
  lines.close();
  report('');
  if (line === undefined) throw new UserError('Nothing was changed.');
  return line;
}

async function askTwice(): Promise<string> {
  const password = await askUnseen('New password: ');
  if (password !== (await askUnseen('The same again: ')))
    throw new UserError('The two differ. Nothing was changed.');
  return password;
}

export async function readPassword(): Promise<string> {
  const password = process.stdin.isTTY
    ? await askTwice()
    : decodeText(await buffer(process.stdin)).replace(/(?<![\r\n])[\r\n]+$/, '');
  if (/[\r\n]/.test(password)) throw new UserError('The input must hold the password alone, on one line.');
  const { error } = newPassword.safeParse(password);
  if (error)
    throw new UserError(`${error.issues.map(({ message }) => message).join('.\n')}.\nNothing was changed.`);
  return password;
}
