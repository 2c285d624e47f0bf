import { REQUIRED_SETTINGS, settingsSchema, type Settings } from '@muster/server/runtime/settings';
import { SERVERS } from '../servers';

type Row = [name: string, byDefault: string, meaning: string];

const SUPPLIED: Partial<Record<keyof Settings, string>> = {
  PUBLIC_URL: '`http://localhost:PORT`',
  TOKEN_SECRET: 'generated',
  ...Object.fromEntries(SERVERS.map(({ setting, program }) => [setting, `a local ${program.title}`])),
};

const OUTSIDE_THE_SCHEMA: Row[] = [
  [
    '`MUSTER_DATA`',
    '`.muster`',
    'The data folder. Instances with different ports and folders run side by side',
  ],
  ['`XDG_CACHE_HOME`', '`~/.cache`', 'Servers are installed in its `muster` folder'],
  [
    '`NODE_EXTRA_CA_CERTS`',
    'none',
    'A PEM file of private certificate authorities, which Node.js then trusts for every server',
  ],
  ['`CHROMIUM_PATH`', 'found or installed', 'The browser for `npm test`'],
];

function rowOf(name: keyof Settings): Row {
  const schema = settingsSchema.shape[name];
  if (!schema.description) throw new Error(`The setting ${name} has no description`);
  if (REQUIRED_SETTINGS.includes(name))
    return [`\`${name}\``, `required; else ${SUPPLIED[name]}`, schema.description];
  const value = String(schema.parse(undefined) ?? '');
  return [`\`${name}\``, value ? `\`${value}\`` : 'none', schema.description];
}

const table = (rows: Row[]): string =>
  [['Setting', 'Default', 'Meaning'], ['-', '-', '-'], ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** The text of docs/reference/settings.md. */
export const settingsReference = (): string => `# Settings

Settings are environment variables, and an empty one counts as unset. \`npm run settings\` generates this page from the schema in \`libs/server/runtime/src/settings-schema.ts\`.

A required setting must be given in [production mode](../operations.md#production) and to every container. Otherwise \`muster start\` supplies what its row says.

${table(settingsSchema.keyof().options.map(rowOf))}

## Read by the command and by Node.js

${table(OUTSIDE_THE_SCHEMA)}
`;
