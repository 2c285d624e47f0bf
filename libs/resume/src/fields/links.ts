import type { ParsedData } from '@muster/contracts';
import type { PlacedLine, Section } from '../sections/split';
import { distinct, locatorIn, spanIn } from './spans';

type Link = ParsedData['links'][number];

const MAX_LINKS = 50;
const MAX_LENGTH = 2000;
const HINT = /\.[a-z]{2}/;
const PLAINLY_AN_ADDRESS = /^(?:https?:\/\/|www\.)[^\s/]+\.[a-z]/i;
/** "Node.js/React" is no address, so a bare one needs a common ending. */
const WITH_PATH =
  /^(?:[a-zA-Z\d-]{1,63}\.){1,4}(?:com|org|net|io|dev|me|co|ee|edu|app|de|fr|es|it|uk|br)\/[\w@~-]/;
/** Only among contact details: elsewhere "booking.com" is an employer and "socket.io" a skill. */
const BARE_DOMAIN = /^(?:[a-z\d-]{2,63}\.){1,4}(?!js$|pdf$|docx?$)[a-z]{2,8}\/?$/;

function webAddressOf(target: string): string | undefined {
  const url = target.length <= MAX_LENGTH && URL.canParse(target) ? new URL(target) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : undefined;
}

const keyOf = ({ url }: Link): string => url.toLowerCase().replace(/^https?:\/\/(?:www\.)?|\/$/g, '');

function writtenIn(line: PlacedLine, amongContacts: boolean): Link[] {
  if (!HINT.test(line.text)) return [];
  const locate = locatorIn(line);
  return line.text.split(/[\s|•·,;<>()[\]"]|:(?!\/\/|\d)/).flatMap((typed) => {
    const word = typed.replace(/[.!?]$/, '');
    const isAddress =
      PLAINLY_AN_ADDRESS.test(word) || WITH_PATH.test(word) || (amongContacts && BARE_DOMAIN.test(word));
    const url = isAddress && webAddressOf(/^https?:/i.test(word) ? word : `https://${word}`);
    return url ? [{ url, source: locate(word) }] : [];
  });
}

/** A link behind words such as "Portfolio" points to the word that names its site, or else to its line. */
function annotatedIn(line: PlacedLine): Link[] {
  return (line.links ?? []).slice(0, MAX_LINKS).flatMap((target) => {
    const url = webAddressOf(target);
    if (!url) return [];
    const site = new URL(url).hostname.split('.').at(-2) ?? '';
    const word = line.text.split(/[\s|•·,;]/).find((word) => site && word.toLowerCase().includes(site));
    return [{ url, source: spanIn(line, word ?? line.text) }];
  });
}

export function readLinks(sections: Section[]): Link[] {
  const links = sections
    .filter(({ kind }) => kind !== 'references')
    .flatMap(({ kind, lines }) =>
      lines.flatMap((line) => [
        ...writtenIn(line, (kind === 'top' || kind === 'contact') && line.text.length < 200),
        ...annotatedIn(line),
      ]),
    );
  return distinct(links, keyOf).slice(0, MAX_LINKS);
}
