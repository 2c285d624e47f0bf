import type { Block, FlowDocument } from '../flow/blocks';
import { layOutFlow } from '../flow/lay-out-flow';
import type { LaidOutDocument } from '../layout/line';
import { groupsIn, isControl, parseGroups, type Group } from './groups';
import { StoryReader } from './story-reader';
import { coloursIn, decoderFor } from './tables';

function documentOf(root: Group): FlowDocument {
  const tables = { decode: decoderFor(root), colours: coloursIn(root) };
  const blocksOf = (group: Group): Block[] => new StoryReader(tables).blocksOf(group);
  const all = (...names: string[]): Group[] => names.flatMap((name) => groupsIn(root, name));
  const hasTitlePage = root.some((item) => isControl(item) && item.word === 'titlepg');
  const [first] = hasTitlePage ? all('headerf') : all('header', 'headerr');
  const margins = all('headerf', 'header', 'headerr', 'headerl', 'footerf', 'footer', 'footerr', 'footerl');
  return {
    header: first ? blocksOf(first) : [],
    body: blocksOf(root),
    margins: margins.filter((group) => group !== first).flatMap(blocksOf),
    hasPictures: all('pict').length > 0,
  };
}

export const readRtf = (file: Uint8Array): LaidOutDocument =>
  layOutFlow(documentOf(parseGroups(Buffer.from(file.buffer, file.byteOffset, file.byteLength))));
