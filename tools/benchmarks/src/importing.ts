// `npm run bench:import -- [ROWS]`: the time and memory of dry runs, and of one import and its undo on a Muster of its own.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@muster/contracts/client';
import { csvOf } from '@muster/spreadsheet';
import { strToU8, zipSync } from 'fflate';
import { startInstance } from './instance';

const ROWS = Number(process.argv[2] ?? 100_000);
const STAGES = ['Applied', 'Phone screen', 'Rejected', 'Onsite', 'Rejected', 'Rejected', 'Withdrawn'];
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const tableOf = (length: number): string[][] => [
  ['First name', 'Last name', 'Email', 'Phone', 'Job', 'Stage', 'Source', 'Tags', 'Notes', 'Applied'],
  ...Array.from({ length }, (_, row) => [
    'Zoë',
    `Person${row.toString(36)}`,
    `person${row}@example.com`,
    `0${700_000_000 + row}`,
    `Job ${row % 50}`,
    row % 100 === 0 ? 'Hired' : (STAGES[row % STAGES.length] ?? ''),
    `Board ${row % 7}`,
    `tag${row % 11}, imported`,
    `Call ${row}: ${'spoke about shifts, pay and notice. '.repeat(6)}`,
    new Date(Date.now() - ((length - row) / length) * 700 * 86_400_000).toISOString().slice(0, 10),
  ]),
];

/** With shared strings, as Excel saves it. */
function workbookOf(table: string[][]): Uint8Array {
  const strings = new Map<string, number>();
  const indexOf = (text: string): number => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const rows = table.map(
    (cells) => `<row>${cells.map((text) => `<c t="s"><v>${indexOf(text)}</v></c>`).join('')}</row>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="All" r:id="a"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="a" Type="worksheet" Target="all.xml"/></Relationships>',
    ),
    'xl/all.xml': strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`),
    'xl/sharedStrings.xml': strToU8(
      `<sst>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ),
  });
}

const secondsSince = (start: number): string => ((performance.now() - start) / 1000).toFixed(1);

function dryRuns(folder: string): void {
  for (const length of [ROWS / 10, ROWS / 2, ROWS]) {
    const table = tableOf(length);
    for (const [format, content] of [
      ['csv', csvOf(table)],
      ['xlsx', workbookOf(table)],
    ] as const) {
      const file = path.join(folder, `rows.${format}`);
      writeFileSync(file, content);
      const start = performance.now();
      const command = [
        '--import',
        REPORT_PEAK,
        'tools/muster/bin/muster.js',
        'import',
        '--dry-run',
        '--json',
        file,
      ];
      const { status, stderr } = spawnSync(process.execPath, command, {
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(stderr);
      const peak = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
      console.log(`Dry run of ${length} rows of ${format}: ${secondsSince(start)} s, at most ${peak} MB`);
    }
  }
}

async function realImport(folder: string): Promise<void> {
  const instance = await startInstance(path.join(folder, 'data'));
  try {
    const baseUrl = `${instance.url}/api`;
    const user = {
      firstName: 'Bench',
      lastName: 'Mark',
      email: 'bench@example.com',
      password: `Aa1-${randomUUID()}`,
    };
    const { token } = await createClient({ baseUrl })('POST /auth/register', { body: user });
    const call = createClient({ baseUrl, token: () => token });
    await call('POST /companies', {
      body: { name: 'Bench', domain: 'example.com', industry: 'Healthcare', size: '51-200' },
    });
    console.log(`The applicants service at rest: ${instance.residentMegabytes().applicants} MB`);

    const file = new File([readFileSync(path.join(folder, 'rows.csv'))], 'rows.csv');
    const params = { importId: (await call('POST /imports', { file, body: {} })).data._id };
    const measure = async (step: string, endState: string): Promise<void> => {
      const start = performance.now();
      for (let peak = 0; ; await sleep(1000)) {
        peak = Math.max(peak, instance.residentMegabytes().applicants ?? 0);
        const { state, error } = (await call('GET /imports/:importId', { params })).data;
        if (error) throw new Error(error);
        if (state === endState)
          return console.log(`${step} of ${ROWS} rows: ${secondsSince(start)} s, at most ${peak} MB`);
      }
    };
    await measure('Preview', 'ready');
    await call('POST /imports/:importId/start', { params });
    await measure('Import', 'done');
    await call('POST /imports/:importId/undo', { params, body: {} });
    await measure('Undo', 'undone');
  } finally {
    await instance.stop();
  }
}

const folder = mkdtempSync(path.join(tmpdir(), 'muster-bench-'));
try {
  dryRuns(folder);
  await realImport(folder);
} finally {
  rmSync(folder, { recursive: true });
}
