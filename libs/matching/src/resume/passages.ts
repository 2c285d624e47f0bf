import type { Evidence, ExperienceEntry } from '@muster/contracts';
import type { Lexicon } from '../job/lexicon';
import { phrasesOf, type Phrase } from '../language/concepts';
import { languageOf, type Language } from '../language/detect';
import { matchesOf } from '../language/matches';
import { sentencesOf, type Span } from '../language/sentences';
import { tokensOf, type Token } from '../language/tokens';
import { claimsOf, type Claim, type Form } from './claims';
import { HIDDEN } from './hidden';
import type { Line, Setting } from './settings';

/** A sentence or line that can be quoted, where it stands, and what it claims. */
export type Passage = Setting & {
  evidence: Evidence;
  form: Form;
  tokens: Token[];
  phrases: Phrase[];
  claims: Claim[];
};

export const passagesOfRole = (passages: Passage[], role: ExperienceEntry): Passage[] =>
  passages.filter((passage) => 'role' in passage && passage.role === role);

const MAX_QUOTE = 280;
const MAX_LIST_QUOTE = 120;
/** More than fifty pages of ordinary text have. It bounds the work on a file made of fragments. */
const MAX_PASSAGES = 3000;

const VISIBLE = new RegExp(`[^${HIDDEN}]+`, 'g');

/** Cuts an overlong sentence after a comma, or failing that at a space. */
function quotable(text: string, { start, end }: Span): Span[] {
  const spans: Span[] = [];
  let from = start;
  while (end - from > MAX_QUOTE) {
    const window = text.slice(from, from + MAX_QUOTE);
    const length =
      [window.lastIndexOf(', '), window.lastIndexOf(' ')].find((cut) => cut > MAX_QUOTE / 3) ?? MAX_QUOTE;
    spans.push({ start: from, end: from + length });
    from += length;
  }
  return [...spans, { start: from, end }];
}

function spansOf(redacted: string, line: Span): Span[] {
  const spans: Span[] = [];
  for (const { 0: visible, index } of matchesOf(redacted.slice(line.start, line.end), VISIBLE)) {
    const offset = line.start + index;
    for (const sentence of sentencesOf(visible))
      for (const { start, end } of quotable(visible, sentence)) {
        const text = visible.slice(start, end);
        const lead = text.search(/[^\s,;|•·–—-]/);
        if (lead >= 0)
          spans.push({ start: offset + start + lead, end: offset + start + text.trimEnd().length });
      }
  }
  return spans;
}

function formOf({ setting }: Setting, text: string): Form {
  if (setting === 'work' || setting === 'title') return 'work';
  if (setting === 'skills' || setting === 'languages') return 'list';
  const items = text.split(/[,|•·、]/).length;
  if (setting === 'other') return items > 2 && text.split(' ').length < 3.5 * items ? 'list' : 'prose';
  // "BLS (expired), ACLS" lists two certificates, and "BLS, Red Cross, expired 2019" describes one.
  return setting === 'certification' &&
    /\), /.test(text) &&
    !/, (?:exp|lapsed|valid|in progress|pending)/i.test(text)
    ? 'list'
    : 'entry';
}

function placedSpansOf(visibleText: string, lines: Line[]): (Span & { place: Setting })[] {
  const placed: (Span & { place: Setting })[] = [];
  for (const line of lines) {
    if (placed.length >= MAX_PASSAGES) break;
    const { place } = line;
    for (const { start, end } of spansOf(visibleText, line)) {
      // Skills set one to a line are quoted a few together, since a bare word shows nothing of where it stands.
      const last = placed.at(-1);
      const inList = last?.place.setting === 'skills' && place.setting === 'skills';
      const runsOn =
        inList &&
        end - last.start <= MAX_LIST_QUOTE &&
        /^\n(?:• )?$/.test(visibleText.slice(last.end, start));
      if (runsOn) last.end = end;
      else placed.push({ start, end, place });
    }
  }
  return placed.slice(0, MAX_PASSAGES);
}

/** Where the work was done is no part of it, even if the advert names the town. */
function withoutPlace(quote: string, place: Setting): string {
  const town = place.setting === 'title' ? place.role.location : undefined;
  return town ? quote.replace(town, ' '.repeat(town.length)) : quote;
}

export function passagesOf(
  visibleText: string,
  lines: Line[],
  lexicon: Lexicon,
  now: Date,
): { passages: Passage[]; language: Language } {
  const read = placedSpansOf(visibleText, lines)
    .map(({ start, end, place }) => {
      const quote = visibleText.slice(start, end);
      return { place, evidence: { quote, start, end }, tokens: tokensOf(withoutPlace(quote, place)) };
    })
    .filter(({ tokens }) => tokens.length > 0);
  const language = languageOf(
    read.flatMap(({ tokens }) => tokens),
    lexicon.language,
  );
  const passages = read.map(({ place, evidence, tokens }) => {
    const text = evidence.quote;
    const [form, phrases] = [formOf(place, text), phrasesOf(text, language, tokens)];
    return {
      evidence,
      form,
      tokens,
      phrases,
      claims: claimsOf(phrases, { text, form, lexicon, now }),
      ...place,
    };
  });
  return { passages, language };
}
