import { SaxesParser } from 'saxes';
import { UnreadableResume } from '../unreadable';

/** Names are without their namespace prefix, which each program is free to choose. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Fifty crowded pages need a fifth of this; a tree of more would take hundreds of megabytes. */
const MAX_ELEMENTS = 500_000;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

export function parseXml(bytes: Buffer): XmlElement | undefined {
  const root: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  let count = 0;
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    count += 1;
    if (count > MAX_ELEMENTS) throw new UnreadableResume('too-large');
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([name, value]) => [localName(name), value]),
    );
    const element = { name: localName(tag.name), attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => {
    (open.at(-1) ?? root).text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(decode(bytes)).close();
  return root.children[0];
}

export const childAt = (element: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);

export const valueAt = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  childAt(element, ...path)?.attributes.val;

/** The outermost elements with these names, in document order. */
export const findAll = (element: XmlElement, ...names: string[]): XmlElement[] =>
  element.children.flatMap((child) => {
    if (names.includes(child.name)) return [child];
    // A fallback repeats its sibling for older programs; the other two are tracked deletions.
    return ['Fallback', 'del', 'moveFrom'].includes(child.name) ? [] : findAll(child, ...names);
  });
