import { readFileSync } from 'node:fs';
import { UserError } from './terminal.js';

const SETTINGS = `Settings come from the environment. The main ones:
  PORT          The port of the pages and the API (3001)
  HOST          The address to listen on (127.0.0.1)
  PUBLIC_URL    The address in every link (http://localhost:PORT)
  MUSTER_DATA   The folder that holds all data (.muster)
  MONGODB_URL, NATS_URL, REDIS_URL, S3_URL, SMTP_URL
                A server of your own, in place of the one that Muster runs
docs/reference/settings.md lists them all.`;

const WHICH_MUSTER =
  'It works on the Muster that is running on MUSTER_DATA, or else on the one that the settings name.';

const DEMO = '  --demo   Add a demo company with jobs and applicants, and print its sign-in';

/** `options` is given for the commands that take nothing else; the others read their own arguments. */
export const COMMANDS = {
  start: {
    usage: 'start [--demo]',
    summary: 'Run Muster and its servers until Ctrl-C',
    details: `${DEMO}\n\n${SETTINGS}`,
    options: ['--demo'],
  },
  dev: {
    usage: 'dev [--demo]',
    summary: 'Run Muster from a checkout, rebuilding and reloading on every change',
    details: `${DEMO}\n\n${SETTINGS}`,
    options: ['--demo'],
  },
  seed: {
    usage: 'seed [--applicants N] [--json]',
    summary: 'Add a company of fictional applicants, to try Muster at size, and print its sign-in',
    details:
      '  --applicants   How many (1000), over up to 250 jobs and two years\n' +
      '  --json         The sign-in as {email, password}\n\n' +
      'It uses the Muster that is running on MUSTER_DATA, or starts one until it is done.',
    options: undefined,
  },
  backup: {
    usage: 'backup FOLDER',
    summary: 'Copy the databases, files and secrets of a running Muster into a new folder',
    details: 'The copy is of one instant, and is not encrypted. docs/reference/backup.md says what it holds.',
    options: undefined,
  },
  restore: {
    usage: 'restore FOLDER',
    summary: 'Bring a backup back into an empty MUSTER_DATA, or into empty servers of your own',
    details: 'Mail that is overdue at the next start is held until "muster mail release".',
    options: undefined,
  },
  'import-company': {
    usage: 'import-company ARCHIVE',
    summary: 'Bring a company’s archive into an empty MUSTER_DATA, or into empty servers of your own',
    details: 'An admin makes it under Settings, Export. docs/reference/archive.md says what it holds.',
    options: undefined,
  },
  mail: {
    usage: 'mail [release | discard]',
    summary: 'Count the mail that is held after a restore, send it, or drop it',
    details: 'It was owed in the backup or has come due since, so it may have been sent already.',
    options: ['release', 'discard'],
  },
  remote: {
    usage: 'remote release|rollback|reset|list',
    summary: 'Ship one remote of the web app, without rebuilding or restarting anything else',
    details:
      '  release NAME FOLDER   Store the build in FOLDER, and make it the one in use\n' +
      '  release NAME URL      Use a build that another server holds\n' +
      '    --force             Even if the running shell is too old for it\n' +
      '  rollback NAME         Go back to the release before\n' +
      '  reset NAME            Go back to the remote that came with Muster\n' +
      '  list                  Each remote’s releases, with * at the one in use\n\n' +
      'It works on the Muster that is running on MUSTER_DATA, or else on S3_URL and PUBLIC_URL.',
    options: undefined,
  },
  doctor: {
    usage: 'doctor [--json]',
    summary: 'Check the settings, servers, services, mail, model and disk, and say how to mend each fault',
    details:
      '  --json   A JSON line per finding: {level, subject, text, remedy}\n\n' +
      `It exits with 1 if there is a fault. It sends no mail, and asks a model one short question.\n${WHICH_MUSTER}`,
    options: ['--json'],
  },
  'reset-password': {
    usage: 'reset-password [OPTIONS] EMAIL',
    summary: 'Give an account a new password, sign it out everywhere and lift its lockout',
    details:
      '  --stdin             Read the password from the input, in place of generating and printing one\n' +
      '  --remove-two-step   Also take away two-step sign-in, which otherwise stays\n\n' +
      WHICH_MUSTER,
    options: undefined,
  },
  parked: {
    usage: 'parked [--json] [replay [ID]]',
    summary: 'List the events that a service could not handle, or try one or all of them again',
    details:
      '  --json   A JSON line per event: {service, eventId, consumer, type, companyId, requestId, parkedAt, reason}\n\n' +
      `A replay exits with 1 if an event still fails.\n${WHICH_MUSTER}`,
    options: undefined,
  },
  rebuild: {
    usage: 'rebuild [--company ID]',
    summary: 'Make every copy, counter and search index agree with the records again, while Muster runs',
    details: `  --company   Only this company\n\nIt may be stopped and run again at any time.\n${WHICH_MUSTER}`,
    options: undefined,
  },
  import: {
    usage: 'import [--dry-run] [--json] FILE',
    summary: 'Import applicants from CSV, TSV, XLSX or JSON Resume, alone or in a ZIP with their resumes',
    details:
      '  --dry-run               Only show how each row is understood. It needs no server\n' +
      '  --json                  With --dry-run, a JSON line per row: the applicant, or {row, error}\n' +
      '  --url URL               The Muster to import into (PUBLIC_URL, or else this machine’s)\n' +
      '  --key KEY               An admin’s or a recruiter’s API key (MUSTER_API_KEY)\n' +
      '  --preview               Say what the import would do there, and stop\n' +
      '  --date-order dmy|mdy    How to read 03/04/2026, where the file does not show it\n' +
      '  --time-zone ZONE        Of times that name none (the company’s; UTC in a dry run)\n' +
      '  --table NAME            A sheet, or a table in the ZIP\n' +
      '  --column HEADING=FIELD  What a column holds, by its heading or letter\n' +
      '  --job JOB               The title or id of the job for rows that name none\n' +
      '  --map-job NAME=JOB      The job for rows that name NAME\n' +
      '  --stage NAME=STATUS     The status to which a stage of the file belongs\n' +
      '  --refused FILE          Where to save the refused rows\n' +
      '  --undo ID               Take an import back, in place of importing a file\n' +
      '    --include-worked-on   Also those who have been worked on since\n\n' +
      'It exits with 1 if the file or any row is refused. docs/reference/importing.md says more.',
    options: undefined,
  },
  parse: {
    usage: 'parse [--json] FILE...',
    summary: 'Read resumes into contact details, experience, education and skills',
    details:
      '  --json   A JSON line per file: {file, personalInfo, parsedData, warnings, text, hiddenText}\n' +
      '           or {file, error}',
    options: undefined,
  },
  rank: {
    usage: 'rank [--json] --job JOB.json FILE...',
    summary: 'Score resumes against a job, best first',
    details:
      '  --job    A file with the body of POST /jobs; only title and description are required\n' +
      '  --json   A JSON line per file, {file, aiEvaluation}, in place of the table',
    options: undefined,
  },
};

/**
 * @typedef {keyof typeof COMMANDS} Command
 * @typedef {{ command: Command, args: string[] }} Invocation
 */

const OVERVIEW = `Usage: muster COMMAND

${Object.values(COMMANDS)
  .map(({ usage, summary }) => `  muster ${usage}\n      ${summary}`)
  .join('\n')}

"muster COMMAND --help" says more; "muster --version" prints the version.`;

/** @param {string} word */
const asksForHelp = (word) => word === '--help' || word === '-h';

/**
 * @param {string} word
 * @returns {word is Command}
 */
const isCommand = (word) => Object.hasOwn(COMMANDS, word);

/** @returns {string} */
function version() {
  return JSON.parse(readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8')).version;
}

/**
 * Gives the command to run, or the text that answers at once, with nothing installed.
 * @param {string[]} words
 * @returns {Invocation | { answer: string }}
 */
export function readCommandLine([command, ...args]) {
  if (command === undefined || command === 'help' || asksForHelp(command)) return { answer: OVERVIEW };
  if (command === '--version') return { answer: version() };
  if (!isCommand(command)) throw new UserError(`There is no command "${command}".\n\n${OVERVIEW}`);

  const { usage, summary, details, options } = COMMANDS[command];
  if (args.some(asksForHelp)) return { answer: `Usage: muster ${usage}\n\n${summary}.\n\n${details}` };
  const unknown = options && args.find((arg) => !options.includes(arg));
  if (unknown !== undefined) throw new UserError(`There is no option "${unknown}". Usage: muster ${usage}`);
  return { command, args };
}
