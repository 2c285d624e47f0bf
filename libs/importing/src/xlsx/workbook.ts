import type { FileHandle } from 'node:fs/promises';
import { posix } from 'node:path';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import type { Table } from '../files/table';
import { bytesOfEntry, type Zip } from '../files/zip';
import { readFormats } from './number-formats';
import { readSharedStrings } from './shared-strings';
import { rowsOfSheet, type Workbook } from './sheet';
import { readXml } from './xml';

const WORKBOOK = /^\/?xl\/workbook\d*\.xml$/i;
const MAX_SHEETS = 100;

export const isWorkbook = ({ items }: Zip): boolean => items.some(({ path }) => WORKBOOK.test(path));

export async function sheetsOf(zip: Zip, scratch: () => Promise<FileHandle>): Promise<Table[]> {
  const plain = (path: string): string => posix.resolve('/', path).toLowerCase();
  const partAt = (path = ''): Bytes | undefined => {
    const item = zip.items.find((one) => plain(one.path) === plain(path));
    return item && bytesOfEntry(zip, item);
  };
  const path = zip.items.find((item) => WORKBOOK.test(item.path))?.path ?? '';
  const [index, relations] = [partAt(path), partAt(`xl/_rels/${posix.basename(path)}.rels`)];
  if (!index || !relations) throw new FileFault('damaged');

  const parts: { id: string; kind: string; path: string }[] = [];
  await readXml(relations, {
    open(name, { Id: id = '', Type = '', Target = '' }) {
      if (name === 'Relationship')
        parts.push({ id, kind: posix.basename(Type), path: posix.resolve('/xl', Target) });
    },
  });
  const sheets: { name: string; isHidden: boolean; bytes: Bytes }[] = [];
  let is1904 = false;
  await readXml(index, {
    open(name, attributes) {
      if (name === 'workbookPr') is1904 ||= ['1', 'true'].includes(attributes['date1904'] ?? '');
      if (name !== 'sheet' || sheets.length === MAX_SHEETS) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const bytes = partAt(parts.find((part) => part.id === id && part.kind === 'worksheet')?.path);
      const isHidden = /hidden/i.test(attributes['state'] ?? '');
      if (bytes) sheets.push({ name: attributes['name'] ?? '', isHidden, bytes });
    },
  });
  if (sheets.length === 0) throw new FileFault('damaged');

  const partOf = (kind: string): Bytes | undefined =>
    partAt(parts.find((part) => part.kind === kind)?.path ?? `xl/${kind}.xml`);
  const [strings, styles] = [partOf('sharedStrings'), partOf('styles')];
  const workbook: Workbook = {
    is1904,
    formats: styles ? await readFormats(styles) : [],
    strings: strings
      ? await readSharedStrings(strings, await scratch())
      : () => {
          throw new FileFault('damaged');
        },
  };
  return sheets.map(({ bytes, ...sheet }) => ({
    ...sheet,
    format: 'xlsx',
    is1904,
    rows: () => rowsOfSheet(bytes, workbook),
  }));
}
