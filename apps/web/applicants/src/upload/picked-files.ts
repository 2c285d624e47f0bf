import { LIMITS } from '@muster/contracts/plain';

export const RESUME_TYPES = '.pdf,.doc,.docx,.odt,.rtf,.txt';

export type Objection =
  'type' | 'empty' | 'tooLarge' | 'archiveTooLarge' | 'unreadable' | 'emptyFolder' | 'system';

/** What the user handed over. Without a file, or with an objection, it is listed but not sent. */
export interface Picked {
  name: string;
  file?: File;
  objection?: Objection;
}

export const isArchive = ({ name }: { name: string }): boolean => /\.zip$/i.test(name);

/** The server judges by content, so a file whose name says nothing is left to it. */
export function objectionTo(file: Pick<File, 'name' | 'size' | 'type'>): Objection | undefined {
  if (/^(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(file.name)) return 'system';
  if (file.size === 0) return 'empty';
  if (isArchive(file)) return file.size > LIMITS.archiveBytes ? 'archiveTooLarge' : undefined;
  if (file.type && !RESUME_TYPES.split(',').some((ending) => file.name.toLowerCase().endsWith(ending)))
    return 'type';
  return file.size > LIMITS.resumeBytes ? 'tooLarge' : undefined;
}

export const picked = (file: File, name = file.name): Picked => ({
  name,
  file,
  objection: objectionTo(file),
});

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Browsers hand them over a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile)
      return [
        picked(
          await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
          name,
        ),
      ];
    const entries = await entriesIn(entry as FileSystemDirectoryEntry);
    return entries.length === 0
      ? [{ name, objection: 'emptyFolder' }]
      : (await Promise.all(entries.map(filesUnder))).flat();
  } catch {
    return [{ name, objection: 'unreadable' }];
  }
}

/** Every file of a drop, those in folders too. Call it during the event, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [picked(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
