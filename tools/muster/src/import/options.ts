import type { ImportChoices } from '@muster/contracts';
import { APPLICANT_STATUSES, DATE_ORDERS, IMPORT_FIELDS, type ImportQuestion } from '@muster/contracts/plain';
import { UserError } from '../../bin/lib/terminal.js';
import { readOptions } from '../system/arguments';

export interface ImportOptions {
  file: string;
  choices: ImportChoices;
  isDryRun: boolean;
  isPreview: boolean;
  json: boolean;
  /** The id of an import. */
  undo?: string;
  includeWorkedOn: boolean;
  /** Where to save the refused rows. */
  refused?: string;
  url: string;
  key?: string;
}

export const ANSWER_TO: Record<ImportQuestion, string> = {
  'date-order': 'Add --date-order dmy for the day first, or --date-order mdy for the month first.',
  'name-column': 'No column was recognised as the name. Say which it is, as in --column "Who=fullName".',
  'too-many-jobs': 'The file names more than 1,000 jobs. Is the right column the job? --column corrects it.',
  'too-many-stages':
    'The file names more than 200 stages. Is the right column the stage? --column corrects it.',
};

function oneOf<const V extends string>(option: string, given: string, values: readonly V[]): V {
  const value = values.find((known) => known.toLowerCase() === given.toLowerCase());
  if (!value) throw new UserError(`--${option} does not know "${given}". It takes ${values.join(', ')}.`);
  return value;
}

function pairsOf(option: string, given: string[] = []): [string, string][] {
  return given.map((pair) => {
    const [, name = '', value = ''] = /^(.+)=(.+)$/s.exec(pair) ?? [];
    if (!name) throw new UserError(`--${option} takes NAME=VALUE, not "${pair}".`);
    return [name.trim(), value.trim()];
  });
}

function zoneOf(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new UserError(`--time-zone does not know "${timeZone}". It takes a name such as Europe/Berlin.`);
  }
}

export function readImportOptions(args: string[], env: NodeJS.ProcessEnv): ImportOptions {
  const [flag, text, texts] = [
    { type: 'boolean' },
    { type: 'string' },
    { type: 'string', multiple: true },
  ] as const;
  const isUndo = args.some((word) => /^--undo(=|$)/.test(word));
  const { values, positionals } = readOptions(
    'import',
    args,
    {
      ...{ 'dry-run': flag, preview: flag, json: flag, 'include-worked-on': flag },
      ...{
        'date-order': text,
        'time-zone': text,
        table: text,
        job: text,
        undo: text,
        refused: text,
        url: text,
        key: text,
      },
      ...{ column: texts, 'map-job': texts, stage: texts },
    },
    ({ length }) =>
      isUndo ? length > 0 && 'An undo takes no file' : length !== 1 && 'Name one file to import',
  );
  if (isUndo && (values['dry-run'] || values.preview))
    throw new UserError('An undo has no dry run and no preview.');
  return {
    file: positionals[0] ?? '',
    choices: {
      table: values.table,
      dateOrder:
        values['date-order'] === undefined
          ? undefined
          : oneOf('date-order', values['date-order'], DATE_ORDERS),
      timeZone: values['time-zone'] && zoneOf(values['time-zone']),
      columns: pairsOf('column', values.column).map(([column, field]) => ({
        column,
        field: oneOf('column', field, IMPORT_FIELDS),
      })),
      jobs: [
        ...pairsOf('map-job', values['map-job']),
        ...(values.job ? [['', values.job] as const] : []),
      ].map(([name, job]) => ({ name, job })),
      stages: pairsOf('stage', values.stage).map(([name, status]) => ({
        name,
        status: oneOf('stage', status, APPLICANT_STATUSES),
        keepsName: true,
      })),
    },
    isDryRun: values['dry-run'] ?? false,
    isPreview: values.preview ?? false,
    json: values.json ?? false,
    undo: values.undo,
    includeWorkedOn: values['include-worked-on'] ?? false,
    refused: values.refused,
    url: (values.url ?? env.PUBLIC_URL ?? `http://localhost:${env.PORT ?? 3001}`).replace(
      /(\/api)?(?<!\/)\/*$/,
      '',
    ),
    key: values.key ?? env.MUSTER_API_KEY,
  };
}
