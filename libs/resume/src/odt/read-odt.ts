import { LIMITS } from '@muster/contracts/plain';
import { unpack } from '../archive/unpack';
import { childAt, findAll, parseXml, type XmlElement } from '../archive/xml';
import type { Block, Fill } from '../flow/blocks';
import { layOutFlow } from '../flow/lay-out-flow';
import { WHITE } from '../layout/colour';
import type { LaidOutDocument } from '../layout/line';
import { UnreadableResume } from '../unreadable';
import { blocksOf } from './blocks';
import { fillOfStyles, Styles } from './styles';

const WANTED_PARTS = /^(?:content|styles|META-INF\/manifest)\.xml$/;
const MARGINS = ['header-first', 'header', 'header-left', 'footer-first', 'footer', 'footer-left'];

/** The page styles that the text asks for, the first page's first. A file also keeps those that it no longer uses. */
function pagesOf(content: XmlElement, sheet: XmlElement | undefined): XmlElement[] {
  const pages = findAll(sheet, 'master-page');
  const named = (name: string | undefined): XmlElement[] =>
    pages.filter(({ attributes }) => attributes.name === name);
  const asked = findAll(content, 'style').flatMap(({ attributes }) => named(attributes['master-page-name']));
  const used = [...asked, ...pages.slice(0, 1)];
  return [...new Set([...used, ...used.flatMap(({ attributes }) => named(attributes['next-style-name']))])];
}

/** Of the page, or of its header or footer. */
function fillOfPage(
  page: XmlElement | undefined,
  sheet: XmlElement | undefined,
  part?: string,
): Fill | undefined {
  const names = [page?.attributes['page-layout-name'], page?.attributes['style-name']];
  const styles = findAll(childAt(sheet, 'automatic-styles'), 'page-layout', 'style').filter(
    ({ attributes }) => names.includes(attributes.name),
  );
  const fills = styles.map((style) => fillOfStyles(part ? findAll(style, `${part}-style`) : [style]));
  return fills.find((fill) => fill !== undefined && fill !== WHITE);
}

export function readOdt(file: Uint8Array): LaidOutDocument {
  const parts = unpack(file, WANTED_PARTS);
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data'))
    throw new UnreadableResume('password-protected');
  const [content, sheet] = [parseXml(parts.get('content.xml')), parseXml(parts.get('styles.xml'))];
  if (!content) throw new UnreadableResume('corrupt');
  const text = childAt(content, 'body', 'text');
  if (!text) throw new UnreadableResume('unsupported');
  if (
    text.children.flatMap((block) => findAll(block, 'soft-page-break').slice(0, 1)).length >=
    LIMITS.resumePages
  )
    throw new UnreadableResume('too-many-pages');

  const pages = pagesOf(content, sheet);
  const marginStyles = new Styles(sheet);
  const marginsOf = (page: XmlElement): { name: string; blocks: Block[] }[] =>
    MARGINS.flatMap((name) => {
      const [margin, fill] = [childAt(page, name), fillOfPage(page, sheet, name.split('-')[0])];
      return margin && margin.attributes.display !== 'false'
        ? [{ name, blocks: blocksOf(margin, { styles: marginStyles, fill }) }]
        : [];
    });
  const margins = pages.flatMap(marginsOf);
  const header = pages[0] && marginsOf(pages[0])[0]?.name.startsWith('header') ? margins.shift() : undefined;
  return layOutFlow({
    header: header?.blocks ?? [],
    body: blocksOf(text, { styles: new Styles(childAt(sheet, 'styles'), content) }),
    margins: margins.flatMap(({ blocks }) => blocks),
    pageFill: fillOfPage(pages[0], sheet),
    hasPictures: findAll(text, 'image').length > 0,
  });
}
