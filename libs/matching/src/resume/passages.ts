import type { EducationEntry, Evidence, ExperienceEntry, ParsedData } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { sentencesOf, type Span } from '../language/sentences';
import { claimsOf, type Claim, type Form } from './claims';
import { HIDDEN, redact } from './redact';

type Setting =
  | { setting: 'title' | 'work'; role: ExperienceEntry }
  | { setting: 'education'; study: EducationEntry }
  | { setting: 'certification' | 'skills' | 'other' };

/** A sentence or line that can be quoted, where it stands, and what it claims. */
export type Passage = Setting & { evidence: Evidence; claims: Claim[] };

interface Line extends Span {
  text: string;
}

const MAX_QUOTE = 280;
const MAX_LIST_QUOTE = 110;

function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }) => {
    const start = index + (line.startsWith('• ') ? 2 : 0);
    return { start, end: index + line.length, text: line.slice(start - index) };
  });
}

const bodyOf = ({ description, achievements }: ExperienceEntry): string[] => [
  ...(description?.split('\n') ?? []),
  ...achievements,
];

/** Parsed fields are the resume's own lines, in order, so each can be found again in the text. */
function settingsOf(
  lines: Line[],
  { experience, education, certifications, skills, summary }: ParsedData,
): Setting[] {
  const settings = new Map<number, Setting>();
  const free = new Map<string, number[]>();
  for (const [index, { text }] of [...lines.entries()].reverse()) {
    const places = free.get(text) ?? [];
    places.push(index);
    free.set(text, places);
  }
  const claim = (text: string, setting: Setting): number[] => {
    const index = free.get(text)?.pop();
    if (index === undefined) return [];
    settings.set(index, setting);
    return [index];
  };
  const claimHead = (name: string | undefined, near: number, setting: Setting): void => {
    if (!name) return;
    const fits = ({ text }: Line, index: number): boolean =>
      !settings.has(index) && text.length < 250 && text.includes(name);
    const from = Math.max(near - 4, 0);
    const close = lines.slice(from, near + 4).findIndex((line, offset) => fits(line, from + offset));
    const index = close >= 0 ? from + close : lines.findIndex(fits);
    if (index >= 0) settings.set(index, setting);
  };

  for (const text of summary?.split('\n') ?? []) claim(text, { setting: 'other' });
  const starts = experience.map((role) =>
    Math.min(...bodyOf(role).flatMap((text) => claim(text, { setting: 'work', role })), lines.length),
  );
  for (const { name } of certifications)
    if (claim(name, { setting: 'certification' }).length === 0)
      claimHead(name, lines.length, { setting: 'certification' });
  experience.forEach((role, order) =>
    claimHead(role.title ?? role.company, starts[order] ?? 0, { setting: 'title', role }),
  );
  for (const study of education)
    claimHead(study.degree ?? study.institution, lines.length, { setting: 'education', study });

  const skillNames = new Set(skills.map(({ name }) => name));
  const listsSkills = (text: string): boolean =>
    text.split(/[,;:|•·\t]/).some((item) => skillNames.has(item.trim()));
  return lines.map(
    ({ text }, index) => settings.get(index) ?? { setting: listsSkills(text) ? 'skills' : 'other' },
  );
}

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
  const lines = linesOf(text);
  const placed: (Span & { place: Setting })[] = [];
  for (const [index, place] of settingsOf(lines, parsedData).entries()) {
    for (const span of spansOf(redacted, lines[index] ?? { start: 0, end: 0 })) {
      // Skills set one to a line are quoted a few together, since a bare word shows nothing of where it stands.
      const last = placed.at(-1);
      const runsOn =
        last?.place.setting === 'skills' &&
        place.setting === 'skills' &&
        /^\n(?:• )?$/.test(redacted.slice(last.end, span.start));
      if (runsOn && span.end - last.start <= MAX_LIST_QUOTE + (span.end - span.start < 20 ? 20 : 0))
        last.end = span.end;
      else placed.push({ ...span, place });
    }
  }
  return placed.map(({ start, end, place }) => {
    const quote = text.slice(start, end);
    return { ...place, evidence: { quote, start, end }, claims: claimsOf(quote, formOf(place, quote), now) };
  });
}
