import type { ArchiveUpload } from '@muster/contracts';
import { api, ApiError, refreshAfter } from '@muster/web/api';
import { userStorage, useSession } from '@muster/web/session';
import { create } from 'zustand';
import { isArchive, type Objection, type Picked } from './picked-files';

const SENT_AT_ONCE = 3;
const POLL_MS = 2000;
const POLLED_AT_ONCE = 20;
const STORED = 'uploads';

export interface Outcome {
  name: string;
  state: 'sending' | 'reading' | 'added' | 'repeat' | 'unreadable' | 'refused';
  applicantId?: string;
  /** The server's words. */
  error?: string;
  objection?: Objection | 'interrupted' | 'failed';
}

/** One file that the user gave. An archive has an outcome for each file in it. */
export interface Upload extends Outcome {
  key: string;
  jobId: string;
  /** For an archive, which otherwise sets off none. */
  runWorkflows?: boolean;
  serverId?: string;
  contents?: Outcome[];
  total?: number;
  skipped?: number;
  mayRetry?: boolean;
}

type Words = (error: unknown, fallback: string) => string;

/** It lives outside the page, so that sending and reading go on while the user works elsewhere in Muster. */
export const useUploads = create<Upload[]>(() => []);

const unsent = new Map<string, File>();
const queue: string[] = [];
let senders = 0;
let polling: ReturnType<typeof setTimeout> | undefined;
let owner: string | undefined;

export const isPending = ({ state }: Outcome): boolean => state === 'sending' || state === 'reading';

const setUploads = (change: (uploads: Upload[]) => Upload[]): void => useUploads.setState(change, true);

const update = (key: string, changes: Partial<Upload>): void =>
  setUploads((uploads) => uploads.map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));

const remember = (): void => userStorage.set(STORED, useUploads.getState());

function outcomeOf({
  status,
  applicantId,
  isRepeat,
  error,
}: Omit<ArchiveUpload['files'][number], 'name'>): Omit<Outcome, 'name'> {
  if (status === 'processing') return { state: 'reading' };
  if (status === 'failed') return { state: applicantId ? 'unreadable' : 'refused', applicantId, error };
  return { state: isRepeat ? 'repeat' : 'added', applicantId };
}

async function progressOf({ serverId = '', ...upload }: Upload): Promise<Partial<Upload>> {
  if (!isArchive(upload))
    return outcomeOf(
      await api('GET /applicants/resume-status/:processorId', { params: { processorId: serverId } }),
    );
  const { status, error, files, total, skipped } = (
    await api('GET /applicants/archive-status/:archiveId', { params: { archiveId: serverId } })
  ).data;
  return {
    state: status === 'failed' ? 'refused' : status === 'completed' ? 'added' : 'reading',
    error,
    total,
    skipped,
    contents: files.map((file) => ({ name: file.name, ...outcomeOf(file) })),
  };
}

const awaited = (): Upload[] => useUploads.getState().filter(({ state }) => state === 'reading');
const lastPolled = new Map<string, number>();

function pollSoon(delay = POLL_MS): void {
  if (polling || awaited().length === 0) return;
  async function poll(upload: Upload): Promise<void> {
    lastPolled.set(upload.key, Date.now());
    try {
      update(upload.key, await progressOf(upload));
    } catch (error) {
      // Anything else is an outage, which the next round may find over.
      if (error instanceof ApiError && [403, 404].includes(error.status))
        setUploads((uploads) => uploads.filter(({ key }) => key !== upload.key));
    }
  }
  polling = setTimeout(() => {
    const due = awaited().sort((a, b) => (lastPolled.get(a.key) ?? 0) - (lastPolled.get(b.key) ?? 0));
    void Promise.all(due.slice(0, POLLED_AT_ONCE).map(poll)).then(() => {
      polling = undefined;
      remember();
      if (awaited().length === 0) refreshAfter('applicant.evaluated');
      pollSoon();
    });
  }, delay);
}

async function send({ key, jobId, name, runWorkflows }: Upload, file: File, wordsFor: Words): Promise<void> {
  const body = { jobId };
  try {
    const serverId = isArchive({ name })
      ? (await api('POST /applicants/upload-archive', { body: { ...body, runWorkflows }, archive: file }))
          .data._id
      : (await api('POST /applicants/upload-resume', { body, resume: file })).processorId;
    unsent.delete(key);
    update(key, { state: 'reading', serverId });
    pollSoon(POLL_MS / 2);
  } catch (error) {
    const isFinal =
      error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
    update(key, { state: 'refused', objection: 'failed', error: wordsFor(error, ''), mayRetry: !isFinal });
  }
}

const askToStay = (event: Event): void => event.preventDefault();

async function sendQueued(wordsFor: Words): Promise<void> {
  senders++;
  addEventListener('beforeunload', askToStay);
  for (let key = queue.shift(); key; key = queue.shift()) {
    const upload = useUploads.getState().find((one) => one.key === key);
    const file = unsent.get(key);
    if (upload && file) await send(upload, file, wordsFor);
  }
  if (--senders === 0) removeEventListener('beforeunload', askToStay);
  remember();
}

function enqueue(keys: string[], wordsFor: Words): void {
  queue.push(...keys);
  remember();
  while (senders < SENT_AT_ONCE && queue.length > 0) void sendQueued(wordsFor);
}

export function startUploads(
  files: Picked[],
  options: Pick<Upload, 'jobId' | 'runWorkflows'>,
  wordsFor: Words,
): void {
  const batch = Date.now();
  const added = files.map(({ name, file, objection }, index): Upload => {
    const key = `${batch}-${index}`;
    if (file && !objection) unsent.set(key, file);
    return { key, name, ...options, objection, state: objection ? 'refused' : 'sending' };
  });
  setUploads((uploads) => [...added, ...uploads]);
  enqueue(
    added.map(({ key }) => key),
    wordsFor,
  );
}

export function retryUploads(wordsFor: Words): void {
  const keys = useUploads.getState().flatMap(({ key, mayRetry }) => (mayRetry ? [key] : []));
  for (const key of keys)
    update(key, { state: 'sending', objection: undefined, error: undefined, mayRetry: false });
  enqueue(keys, wordsFor);
}

export function forgetFinished(): void {
  for (const upload of useUploads.getState()) if (!isPending(upload)) unsent.delete(upload.key);
  setUploads((uploads) => uploads.filter(isPending));
  remember();
}

/** Takes up the user's uploads from before a reload, and drops another user's. An unsent file did not survive. */
function followUser(): void {
  const session = useSession.getState();
  if (session.status !== 'signed-in' && !(session.status === 'signed-out' && session.reason === 'left'))
    return;
  const userId = session.status === 'signed-in' ? session.user._id : undefined;
  if (userId === owner) return;
  owner = userId;
  unsent.clear();
  const stored = userStorage.get(STORED);
  setUploads(() =>
    (Array.isArray(stored) ? (stored as Upload[]) : []).map((upload) =>
      upload.state === 'sending'
        ? { ...upload, state: 'refused', objection: 'interrupted' }
        : { ...upload, mayRetry: false },
    ),
  );
  pollSoon(0);
}

followUser();
useSession.subscribe(followUser);

/** A line for each file: an archive gives way to its contents once it has some. */
export const outcomesOf = (uploads: Upload[]): Outcome[] =>
  uploads.flatMap((upload) => {
    const contents =
      upload.contents?.map((outcome) => ({ ...outcome, name: `${upload.name}/${outcome.name}` })) ?? [];
    const standsForItself =
      contents.length === 0 || upload.state === 'refused' || (isPending(upload) && !contents.some(isPending));
    return standsForItself ? [upload, ...contents] : contents;
  });

/** An archive counts with all its files from the start, or the total would grow faster than they are read. */
export const totalOf = (uploads: Upload[]): number =>
  uploads.reduce(
    (sum, upload) => sum + ((isPending(upload) && upload.total) || outcomesOf([upload]).length),
    0,
  );
