import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, UserError } from '../../bin/lib/terminal.js';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>>;

/** `objectTo` says what is wrong with the words that are not options, if anything is. */
export function readOptions<O extends Options>(
  command: string,
  args: string[],
  options: O,
  objectTo: (words: string[]) => string | false,
): Parsed<O> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const objection = objectTo(parsed.positionals);
    if (objection) throw new Error(objection);
    return parsed;
  } catch (error) {
    const [problem] = messageOf(error).split('. ', 1);
    throw new UserError(`${problem}. "muster ${command} --help" shows how.`);
  }
}
