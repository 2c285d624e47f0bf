import { writeFile, type FileHandle } from 'node:fs/promises';
import { LIMITS } from '@muster/contracts/plain';
import { FileFault } from '../faults';
import { isWorkbook, sheetsOf } from '../xlsx/workbook';
import { bytesOf, headOf, scratchFile, type Bytes } from './bytes';
import { csvTable } from './csv';
import { isJsonResume, jsonResumeTable } from './json-resume';
import type { Table } from './table';
import { detectEncoding, startOf, textOf, type Text } from './text';
import { bytesOfEntry, openZip, type Zip } from './zip';
import { RESUME_ENDING, type ZipItem } from './zip-entries';

export interface ImportFile {
  tables: Table[];
  /** The ZIP file that the tables came in, with what else it holds. */
  zip?: Zip;
  /** Frees what reading needed. The caller closes its own handle. */
  close(): Promise<void>;
}

type Scratch = () => Promise<FileHandle>;

const SAMPLE_CHARACTERS = 128 * 1024;
/** From here on: the end mark of DOS, escapes, and ASCII's own separators. */
const FIRST_CONTROL_IN_TEXT = '\x1a';
const MAX_TABLES = 100;
const TABLE_ENDING = /\.([ct]sv|tab|xls[xmb]?|ods|numbers)$/i;
const JSON_ENDING = /\.(jsonl?|ndjson)$/i;

/** After any comment, or the fence that it was copied with. */
const JSON_START = /^\s*(?:(?:\/\/|```).*\n\s*){0,9}(?:\[\s*)?(?:\{\s*["}/]|\]\s*$)/;

const isZip = (head: Buffer): boolean => /^504b0(304|506|708)/.test(head.toString('hex', 0, 4));

function refuseBinary(head: Buffer): void {
  const start = head.toString('hex', 0, 8);
  if (head.length === 0) throw new FileFault('empty');
  if (start === 'd0cf11e0a1b11ae1') throw new FileFault('old-excel');
  if (/^(1f8b|52617221|377abcaf|fd377a58)/.test(start)) throw new FileFault('other-archive');
  if (/^(%PDF-|\{\\rtf)/.test(head.toString('latin1', 0, 5))) throw new FileFault('document');
}

async function textIn(bytes: Bytes): Promise<{ text: Text; sample: string }> {
  refuseBinary(await headOf(bytes, 8));
  const text = textOf(bytes, await detectEncoding(bytes));
  const sample = await startOf(text, SAMPLE_CHARACTERS);
  const controls = (sample.replace(/(?<!\0)\0+$/, '').match(/[^\P{Cc}\s]/gu) ?? []).filter(
    (control) => control < FIRST_CONTROL_IN_TEXT,
  );
  if (controls.length > Math.max(2, sample.length / 100)) throw new FileFault('unknown');
  if (/^\s*<(\?xml|!doctype|html|table|meta|head|workbook)/i.test(sample)) throw new FileFault('markup');
  if (!sample.trim()) throw new FileFault('empty');
  return { text, sample };
}

async function tableInText(name: string, bytes: Bytes): Promise<Table> {
  const { text, sample } = await textIn(bytes);
  if (!JSON_START.test(sample)) return csvTable(name, text, sample);
  if (!isJsonResume(sample)) throw new FileFault('other-json');
  return jsonResumeTable(name, [() => Promise.resolve(text)]);
}

async function refuseOtherZips(zip: Zip): Promise<void> {
  const find = (pattern: RegExp): ZipItem | undefined => zip.items.find(({ path }) => pattern.test(path));
  if (find(/^word\/document\d*\.xml$/)) throw new FileFault('document');
  if (find(/^(xl\/workbook\.bin|META-INF\/manifest\.xml|Index\/Document\.iwa)$/))
    throw new FileFault('other-spreadsheet');
  const manifest = find(/^manifest\.json$/);
  if (manifest && (await headOf(bytesOfEntry(zip, manifest), 4096)).includes('"muster-company"'))
    throw new FileFault('company-archive');
}

async function tablesInEntry(zip: Zip, item: ZipItem, scratch: Scratch): Promise<Table[]> {
  const bytes = bytesOfEntry(zip, item);
  if (!isZip(await headOf(bytes, 4))) return [await tableInText(item.path, bytes)];
  const copy = await scratch();
  await writeFile(copy, bytes());
  const inner = await openZip(copy, zip);
  if (!isWorkbook(inner)) {
    await refuseOtherZips(inner);
    return [];
  }
  return (await sheetsOf(inner, scratch)).map((sheet) => ({ ...sheet, name: `${item.path}/${sheet.name}` }));
}

/** Names say where to look first, and content decides. Each JSON Resume is a row of one table. */
async function openBundle(zip: Zip, scratch: Scratch): Promise<Pick<ImportFile, 'tables' | 'zip'>> {
  await refuseOtherZips(zip);
  const tables: Table[] = [];
  const taken = new Set<ZipItem>();
  const faults: FileFault[] = [];
  const attempt = (work: () => Promise<void>): Promise<unknown> =>
    work().catch((error: unknown) =>
      error instanceof FileFault ? faults.push(error) : Promise.reject(error),
    );
  const lookIn = async (items: ZipItem[]): Promise<void> => {
    for (const item of items.slice(0, MAX_TABLES))
      await attempt(async () => void tables.push(...(await tablesInEntry(zip, item, scratch))));
  };
  const named = (ending: RegExp): ZipItem[] => zip.items.filter(({ path }) => ending.test(path));

  await lookIn(named(TABLE_ENDING));
  const documents = named(JSON_ENDING).sort((one, other) => one.path.localeCompare(other.path, 'en'));
  const open = (item: ZipItem): ReturnType<typeof textIn> => textIn(bytesOfEntry(zip, item));
  let hasResumes = false;
  for (const item of documents.slice(0, MAX_TABLES))
    if (!hasResumes) await attempt(async () => void (hasResumes = isJsonResume((await open(item)).sample)));
  if (hasResumes)
    tables.push(
      jsonResumeTable(
        'JSON Resume',
        documents.map((item) => async () => (await open(item)).text),
      ),
    );
  for (const item of [...named(TABLE_ENDING), ...documents]) taken.add(item);

  const [firstFault] = faults;
  if (tables.length === 0 && !firstFault) {
    const rest = zip.items.filter((item) => !taken.has(item));
    await lookIn([...rest.filter(({ path }) => !RESUME_ENDING.test(path)), ...named(/\.txt$/i)]);
  }
  if (tables.length === 0) throw firstFault ?? new FileFault(zip.items.length > 0 ? 'no-table' : 'empty');
  return { tables, zip: { ...zip, items: zip.items.filter((item) => !taken.has(item)) } };
}

/** Judges the file by its content, and finds the tables in it. */
export async function openImportFile(handle: FileHandle): Promise<ImportFile> {
  const opened: FileHandle[] = [];
  const scratch: Scratch = async () => {
    const file = await scratchFile();
    opened.push(file);
    return file;
  };
  const close = async (): Promise<void> => void (await Promise.all(opened.map((file) => file.close())));
  try {
    if ((await handle.stat()).size > LIMITS.importBytes) throw new FileFault('too-large');
    const bytes = bytesOf(handle);
    if (!isZip(await headOf(bytes, 4))) return { tables: [await tableInText('', bytes)], close };
    const zip = await openZip(handle);
    return {
      ...(isWorkbook(zip) ? { tables: await sheetsOf(zip, scratch) } : await openBundle(zip, scratch)),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
