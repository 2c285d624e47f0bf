// The draft outlives a reload, in this tab only and not for long, because phones and computers are shared.
// Storage may be missing, full or forbidden: the form then works without it.
import { HOUR_MS } from '@muster/time';
import { SELF_IDENTIFICATION, type Values } from './draft';

export const DRAFT_HOURS = 4;

const FILES = 'files';

interface SavedValues {
  values: Values;
  savedAt: number;
}

interface SavedFile {
  name: string;
  /** Not the `File` itself, which some browsers cannot store, or store as a pointer that goes stale. */
  bytes: ArrayBuffer;
  savedAt: number;
}

const isFresh = ({ savedAt }: { savedAt: number }): boolean => Date.now() - savedAt < DRAFT_HOURS * HOUR_MS;

const valuesKey = (jobId: string): string => `application:${jobId}`;

export function savedValues(jobId: string): Values {
  try {
    const saved = JSON.parse(sessionStorage.getItem(valuesKey(jobId)) ?? '{}') as SavedValues;
    const texts = Object.entries(saved.values).filter(([, value]) => typeof value === 'string');
    return isFresh(saved) ? Object.fromEntries(texts) : {};
  } catch {
    return {};
  }
}

/** All but the self-identification, which the next person at the device must not find. */
export function saveValues(jobId: string, entered: Values): void {
  const unsaved: string[] = Object.values(SELF_IDENTIFICATION);
  const values = Object.fromEntries(Object.entries(entered).filter(([path]) => !unsaved.includes(path)));
  try {
    if (Object.keys(values).length === 0) sessionStorage.removeItem(valuesKey(jobId));
    else sessionStorage.setItem(valuesKey(jobId), JSON.stringify({ values, savedAt: Date.now() }));
  } catch {
    // See above.
  }
}

/** All tabs share the database, so each files its resume under a name that only it knows. */
function fileKey(jobId: string): string {
  const tab = sessionStorage.getItem('tab') ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  sessionStorage.setItem('tab', tab);
  return `${tab}:${jobId}`;
}

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function withFiles<T>(work: (files: IDBObjectStore) => Promise<T>): Promise<T> {
  const opening = indexedDB.open('muster-applications');
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await resultOf(opening);
  try {
    return await work(database.transaction(FILES, 'readwrite').objectStore(FILES));
  } finally {
    database.close();
  }
}

/** On the way, it erases the files that any tab left too long ago. */
export function savedResume(jobId: string): Promise<File | undefined> {
  return withFiles(async (files) => {
    let resume: File | undefined;
    for (const key of await resultOf(files.getAllKeys())) {
      const saved = (await resultOf(files.get(key))) as SavedFile;
      if (!isFresh(saved)) files.delete(key);
      else if (key === fileKey(jobId)) resume = new File([saved.bytes], saved.name);
    }
    return resume;
  }).catch(() => undefined);
}

/** In order, so that a slow save cannot bring back a file that was replaced or erased after it. */
let lastWrite: Promise<unknown> = Promise.resolve();

export function saveResume(jobId: string, resume: File | undefined): void {
  lastWrite = lastWrite
    .then(async () => {
      const key = fileKey(jobId);
      if (!resume) return withFiles((files) => resultOf(files.delete(key)));
      const saved: SavedFile = { name: resume.name, bytes: await resume.arrayBuffer(), savedAt: Date.now() };
      return withFiles((files) => resultOf(files.put(saved, key)));
    })
    .catch(() => undefined);
}
