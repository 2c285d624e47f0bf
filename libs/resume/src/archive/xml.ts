import { SaxesParser } from 'saxes';
import { UnreadableResume } from '../unreadable';

/** Names are without their namespace prefix, which each program is free to choose. */
export interface XmlElement {
  /** Empty for a piece of text. */
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Fifty crowded pages need a fifth of this; a tree of more would take hundreds of megabytes. */
const MAX_NODES = 700_000;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

export function parseXml(bytes: Buffer | undefined): XmlElement | undefined {
  if (!bytes) return undefined;
  const root: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  let count = 0;
  function append(node: XmlElement): XmlElement {
    count += 1;
    if (count > MAX_NODES) throw new UnreadableResume('too-heavy');
    open.at(-1)?.children.push(node);
    return node;
  }
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([name, value]) => [localName(name), value]),
    );
    open.push(append({ name: localName(tag.name), attributes, children: [], text: '' }));
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (text) => append({ name: '', attributes: root.attributes, children: [], text }));
  }
  parser.on('closetag', () => open.pop());
  // Programs that fill in templates let through control characters, which XML forbids.
  parser
    .write(
      decode(bytes)
        .replace(/[^\P{Cc}\t\r\n]/gu, ' ')
        .trim(),
    )
    .close();
  return root.children.find(({ name }) => name);
}

export const childAt = (element: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);

export const valueAt = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  childAt(element, ...path)?.attributes.val;

export const textIn = ({ children }: XmlElement): string => children.map(({ text }) => text).join('');

/** A fallback repeats its sibling for older programs; the rest are tracked deletions and earlier formatting. */
export const isSuperseded = ({ name }: XmlElement): boolean =>
  name === 'Fallback' || name === 'del' || name === 'moveFrom' || name.endsWith('PrChange');

/** The outermost elements with these names, in document order. */
export const findAll = (element: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  element?.children.flatMap((child) => {
    if (names.includes(child.name)) return [child];
    return isSuperseded(child) ? [] : findAll(child, ...names);
  }) ?? [];

const POINTS_PER_UNIT: Record<string, number> = {
  pt: 1,
  in: 72,
  cm: 72 / 2.54,
  mm: 72 / 25.4,
  pc: 12,
  px: 0.75,
};

/** A length such as "2.5cm" in points. `unit` is the size of one that names none. */
export function pointsOf(length = '', unit = 1): number | undefined {
  const points = parseFloat(length) * (POINTS_PER_UNIT[length.slice(-2)] ?? unit);
  return Number.isFinite(points) ? points : undefined;
}
