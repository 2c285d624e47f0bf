import { LIMITS } from '@muster/contracts/plain';
import { unpack } from '../archive/unpack';
import { childAt, findAll, parseXml, type XmlElement } from '../archive/xml';
import type { Block } from '../flow/blocks';
import { layOutFlow } from '../flow/lay-out-flow';
import { colourFromHex } from '../layout/colour';
import type { LaidOutDocument } from '../layout/line';
import { UnreadableResume } from '../unreadable';
import { blocksOf, type PartContext } from './blocks';
import { isOn, Styles } from './styles';

const WANTED_PARTS = /^word\/(?:_rels\/)?(?:document|styles|header|footer)\w{0,40}\.xml(?:\.rels)?$/;

/** With a title page, the ordinary header starts on the second page. */
function firstHeaderOf(body: XmlElement, targets: PartContext['targets']): string | undefined {
  const [section] = findAll(body, 'sectPr');
  const type = isOn(childAt(section, 'titlePg')) ? 'first' : 'default';
  const reference = findAll(section, 'headerReference').find(({ attributes }) => attributes.type === type);
  return targets.get(reference?.attributes.id)?.split('/').at(-1);
}

export function readDocx(file: Uint8Array): LaidOutDocument {
  // Word encrypts a DOCX by wrapping it in a container that is no ZIP archive.
  if (file[0] !== 'P'.charCodeAt(0)) throw new UnreadableResume('password-protected');
  const parts = unpack(file, WANTED_PARTS);
  const names = [...parts.keys()].map((path) => path.slice('word/'.length));
  const named = (prefix: string): string[] => names.filter((name) => name.startsWith(prefix));
  const part = (name: string | undefined): XmlElement | undefined => parseXml(parts.get(`word/${name}`));

  const [main] = named('document');
  const body = part(main);
  if (!body) throw new UnreadableResume('corrupt');
  if (findAll(body, 'lastRenderedPageBreak').length >= LIMITS.resumePages)
    throw new UnreadableResume('too-many-pages');

  const styles = new Styles(part('styles.xml'));
  const contextOf = (name: string | undefined): PartContext => ({
    styles,
    targets: new Map(
      findAll(part(`_rels/${name}.rels`), 'Relationship').map(({ attributes }) => [
        attributes.Id,
        attributes.Target,
      ]),
    ),
  });
  const blocksIn = (name: string): Block[] => {
    const root = part(name);
    return root ? blocksOf(root, contextOf(name)) : [];
  };
  const context = contextOf(main);
  const first = firstHeaderOf(body, context.targets);
  const isFirst = (name: string): boolean => context.targets.size === 0 || name === first;
  const background = childAt(body, 'background');
  return layOutFlow({
    header: named('header').filter(isFirst).flatMap(blocksIn),
    body: blocksOf(body, context),
    margins: [...named('header').filter((name) => !isFirst(name)), ...named('footer')].flatMap(blocksIn),
    pageFill: findAll(background, 'fill').length > 0 ? 'mixed' : colourFromHex(background?.attributes.color),
    hasPictures: findAll(body, 'blip', 'imagedata').length > 0,
  });
}
