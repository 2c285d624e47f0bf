import type { FileHandle } from 'node:fs/promises';
import { posix } from 'node:path';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import type { Table } from '../files/table';
import { bytesOfEntry, type Zip } from '../files/zip';
import { readLinks, type Links } from './links';
import { readFormats } from './number-formats';
import { readRelations, relationIdIn, relationsPathOf } from './relations';
import { readSharedStrings } from './shared-strings';
import { rowsOfSheet, type Workbook } from './sheet';
import { readXml } from './xml';

const WORKBOOK = /^\/?xl\/workbook\d*\.xml$/i;
const MAX_SHEETS = 100;
const MAX_TARGET_LENGTH = 300;

export const isWorkbook = ({ items }: Zip): boolean => items.some(({ path }) => WORKBOOK.test(path));

export async function sheetsOf(zip: Zip, scratch: () => Promise<FileHandle>): Promise<Table[]> {
  const plain = (path: string): string => posix.resolve('/', path).toLowerCase();
  const items = new Map(zip.items.map((item) => [plain(item.path), item]));
  const partAt = (path: string): Bytes | undefined => {
    const item = items.get(plain(path));
    return item && bytesOfEntry(zip, item);
  };
  const path = zip.items.find((item) => WORKBOOK.test(item.path))?.path ?? '';
  const [index, relations] = [partAt(path), partAt(relationsPathOf(path))];
  if (!index || !relations) throw new FileFault('damaged');

  const parts = await readRelations(relations);
  for (const part of parts.values())
    part.target = posix.resolve('/xl', part.target.slice(0, MAX_TARGET_LENGTH));
  const sheets: { name: string; isHidden: boolean; bytes: Bytes; ownRelations?: Bytes }[] = [];
  let is1904 = false;
  await readXml(index, {
    open(name, attributes) {
      if (name === 'workbookPr') is1904 ||= ['1', 'true'].includes(attributes['date1904'] ?? '');
      if (name !== 'sheet' || sheets.length === MAX_SHEETS) return;
      const { kind, target = '' } = parts.get(relationIdIn(attributes)) ?? {};
      const bytes = kind === 'worksheet' && partAt(target);
      const isHidden = /hidden/i.test(attributes['state'] ?? '');
      if (bytes)
        sheets.push({
          name: attributes['name'] ?? '',
          isHidden,
          bytes,
          ownRelations: partAt(relationsPathOf(target)),
        });
    },
  });
  if (sheets.length === 0) throw new FileFault('damaged');

  const partOf = (kind: string): Bytes | undefined =>
    partAt([...parts.values()].find((part) => part.kind === kind)?.target ?? `xl/${kind}.xml`);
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
  return sheets.map(({ bytes, ownRelations, ...sheet }) => {
    let links: Promise<Links> | undefined;
    return {
      ...sheet,
      format: 'xlsx',
      is1904,
      async *rows() {
        yield* rowsOfSheet(bytes, workbook, await (links ??= readLinks(bytes, ownRelations)));
      },
    };
  });
}
