import { openAsBlob } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Import, ImportPreview } from '@muster/contracts';
import { ApiError, createClient, type Client } from '@muster/contracts/client';
import { LIMITS } from '@muster/contracts/plain';
import { FileFault } from '@muster/importing';
import { report, UserError } from '../../bin/lib/terminal.js';
import { printable } from '../system/printable';
import { ANSWER_TO, type ImportOptions } from './options';
import { counted, print, reportColumns, unopenable } from './output';

const PAUSE_MS = 500;
const REPORT_MS = 5000;
/** Long enough for a restart, which the import itself outlasts anyway. */
const PATIENCE_MS = 120_000;

/** While it might have to follow a redirect, fetch keeps a copy of all that it has sent. */
const send = (address: string, request: RequestInit): Promise<Response> =>
  fetch(
    address,
    request.body instanceof FormData ? { ...request, redirect: 'error', window: null } : request,
  );

function clientOf({ url, key }: ImportOptions): Client {
  if (!key)
    throw new UserError('An API key is needed: give --key or set MUSTER_API_KEY. --dry-run needs none.');
  return createClient({ baseUrl: `${url}/api`, token: () => key, send });
}

/** Asks until the import is as wanted, and waits out an outage or a rate limit. */
async function follow(
  call: Client,
  known: Import,
  isOver: (now: Import) => boolean,
  progress?: (now: Import) => string,
): Promise<Import> {
  let [heardAt, reportedAt] = [Date.now(), Date.now()];
  while (!isOver(known)) {
    await sleep(PAUSE_MS);
    try {
      known = (await call('GET /imports/:importId', { params: { importId: known._id } })).data;
      heardAt = Date.now();
    } catch (error) {
      const isPassing =
        error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
      if (!isPassing || Date.now() - heardAt > PATIENCE_MS) throw error;
    }
    if (!progress || Date.now() - reportedAt < REPORT_MS) continue;
    report(progress(known));
    reportedAt = Date.now();
  }
  return known;
}

function reportPreview(preview: ImportPreview): void {
  const { jobs, stages, expected, retention, unusedFiles } = preview;
  reportColumns(preview);
  const list = (what: string, names: string[]): void =>
    void (names.length > 0 && report(printable(`${what}: ${names.join(', ')}`)));
  list(
    'New jobs, as drafts',
    jobs.filter(({ jobId }) => !jobId).map(({ title }) => title),
  );
  list(
    'New stages',
    stages.filter(({ isNew }) => isNew).map(({ name, status }) => `${name} (${status})`),
  );
  if (unusedFiles > 0) report(`Files in the ZIP that belong to no row: ${counted(unusedFiles)}`);
  if (retention.rows > 0)
    report(
      `Rows past the retention period, which reaches back to ${retention.before.slice(0, 10)}: ${counted(retention.rows)}. ` +
        (retention.isApplied ? 'They will be erased.' : 'They are erased once an admin confirms the policy.'),
    );
  report(
    `${counted(expected.added)} to add, ${counted(expected.known)} imported before, ${counted(expected.refused)} to refuse.`,
  );
}

async function upload(call: Client, { file: path, choices }: ImportOptions): Promise<Import> {
  const found = await stat(path).catch((error: unknown) => Promise.reject(unopenable(error)));
  if (!found.isFile()) throw new UserError('This is not a file. Pack a folder as a ZIP file.');
  if (found.size > LIMITS.importBytes) throw new FileFault('too-large');
  const file = new File([await openAsBlob(path)], basename(path));
  const { data } = await call('POST /imports', { file, body: { choices } });
  return follow(
    call,
    data,
    ({ state }) => state !== 'checking',
    () => 'Checking the file',
  );
}

async function saveRefused(
  call: Client,
  ended: Import,
  { refused: path, url }: ImportOptions,
): Promise<Import> {
  if (ended.counts.refused === 0 || ended.undo) return ended;
  const whole = await follow(call, ended, ({ refusedRows, undo }) => Boolean(refusedRows ?? undo));
  if (!path || !whole.refusedRows) return whole;
  // From the address that was given, since the public one may not be reachable from here.
  const { ok, status, body } = await fetch(whole.refusedRows.url.replace(/^.*(?=\/files\/)/, `${url}/api`));
  if (!ok || !body)
    throw new UserError(`The refused rows could not be downloaded: Muster answered ${status}.`);
  await writeFile(path, body, { mode: 0o600 });
  return whole;
}

/** Gives 1 if any row was refused. */
export async function importThroughApi(options: ImportOptions): Promise<number> {
  const call = clientOf(options);
  const checked = await upload(call, options);
  const params = { importId: checked._id };
  const { preview, error } = checked;
  if (preview) reportPreview(preview);
  if (!preview || preview.questions.length > 0 || options.isPreview) {
    await call('DELETE /imports/:importId', { params });
    if (!preview) throw new UserError(error);
    if (options.isPreview && options.json) await print(`${JSON.stringify(preview)}\n`);
    const { questions, dates } = preview;
    const doubt = questions.includes('date-order')
      ? [`The date "${dates?.value}" in row ${dates?.row} is ambiguous.`]
      : [];
    if (questions.length > 0)
      throw new UserError([...doubt, ...questions.map((question) => ANSWER_TO[question])].join(' '));
    return 0;
  }

  const started = await call('POST /imports/:importId/start', { params }).catch(async (refusal: unknown) => {
    if (refusal instanceof ApiError && refusal.code === 'IMPORT_BUSY')
      await call('DELETE /imports/:importId', { params });
    throw refusal;
  });
  report(
    `Importing. It goes on if this command ends, and "muster import --undo ${checked._id}" takes it back.`,
  );
  const ended = await follow(
    call,
    started.data,
    ({ state }) => state !== 'importing',
    ({ processed, rows }) => `Imported ${counted(processed)} of ${counted(rows)}`,
  );
  const whole = await saveRefused(call, ended, options);
  const { counts, problems, refusedRows } = whole;
  for (const { row, isRefused, reason } of problems)
    report(printable(`Row ${row}${isRefused ? ' was refused' : ''}: ${reason}`));
  if (refusedRows)
    report(`The refused rows are ${options.refused ? `in ${options.refused}` : `at ${refusedRows.url}`}`);
  if (whole.state !== 'done') report(whole.error ?? 'Someone has undone the import.');
  const summary = `${counted(counts.added)} added, ${counted(counts.resumes)} with a resume. ${counted(counts.known)} imported before, ${counted(counts.refused)} refused.`;
  await print(`${options.json ? JSON.stringify(whole) : summary}\n`);
  return whole.state === 'done' && counts.refused === 0 ? 0 : 1;
}

export async function undoThroughApi(importId: string, options: ImportOptions): Promise<number> {
  const call = clientOf(options);
  const { data } = await call('POST /imports/:importId/undo', {
    params: { importId },
    body: { includeWorkedOn: options.includeWorkedOn },
  });
  const ended = await follow(
    call,
    data,
    ({ state }) => state === 'undone',
    ({ undo, counts }) => `Erased ${counted(undo?.removed ?? 0)} of ${counted(counts.added)}`,
  );
  const { removed = 0, kept = 0, held = 0 } = ended.undo ?? {};
  const summary = `${counted(removed)} erased. ${counted(kept)} kept for having been worked on, and ${counted(held)} for a legal hold.`;
  await print(`${options.json ? JSON.stringify(ended) : summary}\n`);
  return 0;
}
