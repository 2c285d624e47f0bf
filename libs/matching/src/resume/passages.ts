import type { Evidence } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { sentencesOf, type Span } from '../language/sentences';
import { claimsOf, type Claim, type Form } from './claims';
import { HIDDEN } from './hidden';
import { redact } from './redact';
import { placedLinesOf, type Setting } from './settings';

/** A sentence or line that can be quoted, where it stands, and what it claims. */
export type Passage = Setting & { evidence: Evidence; claims: Claim[] };

const MAX_QUOTE = 280;
const MAX_LIST_QUOTE = 120;
/** More than fifty pages of ordinary text have. It bounds the work on a file made of fragments. */
const MAX_PASSAGES = 3000;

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
  const visible = redacted.slice(line.start, line.end).matchAll(new RegExp(`[^${HIDDEN}]+`, 'g'));
  return [...visible]
    .flatMap(({ 0: text, index }) =>
      sentencesOf(text).map(({ start, end }) => ({
        start: line.start + index + start,
        end: line.start + index + end,
      })),
    )
    .flatMap((sentence) => quotable(redacted, sentence))
    .flatMap(({ start, end }) => {
      const text = redacted.slice(start, end);
      const lead = text.search(/[^\s,;|•·–—-]/);
      return lead < 0 ? [] : [{ start: start + lead, end: start + text.trimEnd().length }];
    });
}

function formOf({ setting }: Setting, text: string): Form {
  if (setting === 'work' || setting === 'title') return 'work';
  if (setting === 'skills') return 'list';
  const items = text.split(/[,|•·]/).length;
  if (setting === 'other') return items > 2 && text.split(' ').length < 3 * items ? 'list' : 'prose';
  // "BLS (expired), ACLS" lists two certificates, and "BLS, Red Cross, expired 2019" describes one.
  return setting === 'certification' &&
    /\), /.test(text) &&
    !/, (?:exp|lapsed|valid|in progress|pending)/i.test(text)
    ? 'list'
    : 'entry';
}

export function passagesOf({ text, personalInfo, parsedData }: ReadResume, now: Date): Passage[] {
  const redacted = redact(text, personalInfo);
  const placed: (Span & { place: Setting })[] = [];
  for (const { place, ...line } of placedLinesOf(text, parsedData)) {
    for (const span of spansOf(redacted, line)) {
      // Skills set one to a line are quoted a few together, since a bare word shows nothing of where it stands.
      const last = placed.at(-1);
      const inList = last?.place.setting === 'skills' && place.setting === 'skills';
      const runsOn =
        inList &&
        span.end - last.start <= MAX_LIST_QUOTE &&
        /^\n(?:• )?$/.test(redacted.slice(last.end, span.start));
      if (runsOn) last.end = span.end;
      else placed.push({ ...span, place });
    }
  }
  return placed.slice(0, MAX_PASSAGES).map(({ start, end, place }) => {
    const quote = text.slice(start, end);
    return { ...place, evidence: { quote, start, end }, claims: claimsOf(quote, formOf(place, quote), now) };
  });
}
