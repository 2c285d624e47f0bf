// `npm run bench:import -- [ROWS]`: the time and memory of dry runs, and of two imports and their undoing on a Muster of its own.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, openAsBlob, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@muster/contracts';
import { createClient, type Client } from '@muster/contracts/client';
import { csvOf } from '@muster/spreadsheet';
import { tableOf, workbookOf, writeZipOf } from './import-files';
import { startInstance, type Instance } from './instance';
import { measure } from './measure';

const ROWS = Number(process.argv[2] ?? 100_000);
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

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

async function importAndUndo(location: string, instance: Instance, call: Client): Promise<void> {
  const params = { importId: '' };
  const reaching = async (endState: string): Promise<string> => {
    for (; ; await sleep(500)) {
      const { state, error, rows, counts } = (await call('GET /imports/:importId', { params })).data;
      if (error) throw new Error(error);
      if (state === endState) return `${rows} rows, ${counts.added} added, with ${counts.resumes} resumes`;
    }
  };
  await measure('  Upload', instance, async () => {
    const file = new File([await openAsBlob(location)], path.basename(location));
    params.importId = (await call('POST /imports', { file, body: {} })).data._id;
  });
  await measure('  Preview', instance, async () => void (await reaching('ready')));
  await call('POST /imports/:importId/start', { params });
  await measure('  Import', instance, () => reaching('done'));
  await call('POST /imports/:importId/undo', { params, body: {} });
  await measure('  Undo', instance, async () => void (await reaching('undone')));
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

    console.log(`${ROWS} rows of CSV`);
    await importAndUndo(path.join(folder, 'rows.csv'), instance, call);
    console.log('A ZIP just under 1 GB');
    await importAndUndo(path.join(folder, 'large.zip'), instance, call);
  } finally {
    await instance.stop();
  }
}

const folder = mkdtempSync(path.join(tmpdir(), 'muster-bench-'));
try {
  dryRuns(folder);
  await writeZipOf(LIMITS.importBytes, path.join(folder, 'large.zip'));
  await realImport(folder);
} finally {
  rmSync(folder, { recursive: true });
}
