import { SaxesParser } from 'saxes';
import { CalendarError } from '../fault';

const MAX_DEPTH = 32;

/** Named without its namespace, for which every server has other prefixes. */
export interface Element {
  name: string;
  nameAttribute?: string;
  text: string;
  children: Element[];
}

export interface Resource {
  href: string;
  status?: string;
  /** Those that the server has, by name. */
  properties: Map<string, Element>;
}

export const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const textIn = (parent: Element | undefined, name: string): string | undefined =>
  childrenOf(parent, name)[0]?.text.trim();

function parseXml(xml: string): Element {
  const document: Element = { name: '', text: '', children: [] };
  const open = [document];
  const addText = (text: string): void => void ((open.at(-1) ?? document).text += text);
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element: Element = {
      name: name.replace(/^.*:/, ''),
      nameAttribute: attributes.name,
      text: '',
      children: [],
    };
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_DEPTH) throw new CalendarError('CALENDAR_NOT_CALDAV');
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', () => {
    throw new CalendarError('CALENDAR_INCOMPLETE', 'XML');
  });
  // Servers pass on the control characters in people's events, which XML forbids.
  parser.write(xml.replace(/(?![\t\n\r])\p{Cc}/gu, '').trim()).close();
  return document;
}

/** Reads a WebDAV answer with the status 207. */
export function resourcesIn(xml: string): Resource[] {
  const [root] = childrenOf(parseXml(xml), 'multistatus');
  if (!root) throw new CalendarError('CALENDAR_NOT_CALDAV');
  return childrenOf(root, 'response').map((response) => ({
    href: textIn(response, 'href') ?? '',
    status: textIn(response, 'status'),
    properties: new Map(
      childrenOf(response, 'propstat')
        .filter((propstat) => / 200\b/.test(textIn(propstat, 'status') ?? ''))
        .flatMap((propstat) => childrenOf(propstat, 'prop').flatMap(({ children }) => children))
        .map((property) => [property.name, property]),
    ),
  }));
}
