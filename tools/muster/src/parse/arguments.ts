import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, UserError } from '../../bin/lib/terminal.js';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>>;

/** Reads the options of a command that takes resumes, of which there must be at least one. */
export function readArguments<O extends Options>(command: string, args: string[], options: O): Parsed<O> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    if (parsed.positionals.length === 0) throw new Error('Name at least one resume');
    return parsed;
  } catch (error) {
    const [problem] = messageOf(error).split('. ', 1);
    throw new UserError(`${problem}. "muster ${command} --help" shows how.`);
  }
}
