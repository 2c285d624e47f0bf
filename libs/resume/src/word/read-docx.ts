import { LIMITS } from '@muster/contracts/plain';
import { openColumn, type LaidOutDocument, type Line } from '../layout/line';
import { UnreadableResume } from '../unreadable';
import { unpack } from './archive';
import { linesOfPart } from './blocks';
import { looksFrom } from './styles';
import { findAll, parseXml, type XmlElement } from './xml';

const WANTED_PARTS = /^word\/(?:document|styles|header|footer)\d{0,3}\.xml$/;

/** A Word file has no pages until it is laid out, so this counts the breaks that it records. */
function pagesAtLeast(body: XmlElement): number {
  const typed = findAll(body, 'br').filter(({ attributes }) => attributes.type === 'page');
  return 1 + Math.max(typed.length, findAll(body, 'lastRenderedPageBreak').length);
}

/** First, odd and even pages can each have a header, and they mostly say the same. */
const distinct = (lines: Line[]): Line[] => [...new Map(lines.map((line) => [line.text, line])).values()];

export function readDocx(file: Uint8Array): LaidOutDocument {
  // Word encrypts a DOCX by wrapping it in a container that is no ZIP archive.
  if (file[0] !== 'P'.charCodeAt(0)) throw new UnreadableResume('password-protected');
  const parts = [...unpack(file, WANTED_PARTS)];
  const partsNamed = (prefix: string): XmlElement[] =>
    parts.flatMap(([name, bytes]) => (name.startsWith(`word/${prefix}`) && parseXml(bytes)) || []);

  const [body] = partsNamed('document');
  if (!body) throw new UnreadableResume('corrupt');
  if (pagesAtLeast(body) > LIMITS.resumePages) throw new UnreadableResume('too-many-pages');

  const lookOf = looksFrom(partsNamed('styles')[0]);
  const margin = (prefix: string): Line[] =>
    distinct(partsNamed(prefix).flatMap((part) => linesOfPart(part, lookOf)));
  return {
    lines: [...margin('header'), ...linesOfPart(body, lookOf), ...openColumn(margin('footer'))],
    hasPictures: findAll(body, 'blip', 'imagedata').length > 0,
  };
}
