import { isProse } from '../layout/words';
import { isKnownHeading } from '../sections/headings';
import type { PlacedLine } from '../sections/split';
import { findPeriod, type Period } from './dates';
import { segmentsOf } from './segments';
import { namesOrganisation, namesRole } from './vocabulary';

/** One job: the lines that name and date it, and those that tell of it. */
export interface Entry {
  head: PlacedLine[];
  period?: Period;
  body: PlacedLine[];
}

interface Candidate {
  line: PlacedLine;
  /** Whether it could belong to an entry's head. */
  naming: boolean;
  segments: string[];
  /** Set only where it dates an entry. */
  period?: Period;
}

const MAX_HEAD_LENGTH = 200;
const MAX_LINES_ABOVE = 3;
const MAX_LINES_BELOW = 2;
const DATE_IN_SENTENCE = / (?:in|by|of|for) $/;
const LABELLED = /^[^:]{1,30}:/;
const LOWER_CASE_PHRASE = /(?: \p{Ll}{1,20}){3}/u;
const LOWER_CASE_WORD = /\s\p{Ll}{4}/u;

function candidateOf(line: PlacedLine): Candidate {
  if (line.text.length > MAX_HEAD_LENGTH) return { line, segments: [], naming: false };
  const { segments } = segmentsOf(line.text);
  const period = findPeriod(line.text);
  if (!period) {
    const labelled = LABELLED.test(segments[0] ?? '') || line.text.endsWith(':');
    const words = segments.join(' ');
    const tells =
      isProse(words) || (LOWER_CASE_PHRASE.test(words) && !namesRole(words) && !namesOrganisation(words));
    return { line, segments, naming: !labelled && !tells && !isKnownHeading(words) };
  }
  // A span of dates vouches for its line even when a sentence follows it.
  const naming =
    !(period.end ? segments.slice(0, 1) : segments).some(isProse) && !DATE_IN_SENTENCE.test(period.before);
  const spansRole = period.end !== undefined && (segments.length === 0 || segments.some(namesRole));
  // "Employee of the Year 2021" only mentions a year.
  const inName = !period.end && /^\d{4}$/.test(period.start) && /\p{L} $/u.test(period.before.slice(-2));
  const datesEntry = line.bullet ? spansRole : !inName;
  return naming && datesEntry ? { line, segments, naming, period } : { line, segments, naming: false };
}

const namesIn = (head: Candidate[]): string[] => head.flatMap(({ segments }) => segments);

/** A line joins an entry's head only while the head still lacks something. */
function joinsHead(candidate: Candidate | undefined, head: Candidate[], dated: Candidate): boolean {
  if (!candidate?.naming || candidate.period) return false;
  const { line, segments } = candidate;
  const names = namesIn(head);
  if (line.bullet) return names.length === 0 && segments.some(namesRole);
  if (segments.length === 0) return true;

  const sentenceCase = LOWER_CASE_WORD.test(line.text) && !line.bold;
  if (sentenceCase && dated.segments.length > 0 && line.indent > dated.line.indent + 6) return false;
  if (names.length < 2 || !names.some(namesRole)) return true;
  return !sentenceCase && !names.some(namesOrganisation) && segments.some(namesOrganisation);
}

interface Bounds {
  /** The end of the entry before. */
  floor: number;
  nextDates: number | undefined;
  /** How many lines stand above the dates in the section's first entry. The others are mostly set alike. */
  usualLead: number;
}

/** Grows a head outwards from its dated line, and gives its first index and the one after its last. */
function headAround(
  candidates: Candidate[],
  anchor: number,
  { floor, nextDates, usualLead }: Bounds,
): [number, number] {
  let [from, to] = [anchor, anchor + 1];
  const dated = candidates[anchor];
  const names = (): string[] => namesIn(candidates.slice(from, to));
  const joins = (index: number): boolean =>
    dated !== undefined && index >= floor && joinsHead(candidates[index], candidates.slice(from, to), dated);

  while (usualLead > 0 && anchor - from < MAX_LINES_ABOVE && joins(from - 1)) from -= 1;

  const nextNamesRole = candidates[nextDates ?? -1]?.segments.some(namesRole);
  const leftForNext = nextNamesRole && names().some(namesRole) ? Math.min(usualLead, 1) : usualLead;
  const ceiling = nextDates === undefined ? candidates.length : nextDates - leftForNext;
  while (to < ceiling && to - anchor <= MAX_LINES_BELOW && joins(to)) to += 1;

  // An employer's banner can stand above a role even where other entries start with their dates.
  if (names().length < 2 && !candidates[from - 1]?.line.bullet && joins(from - 1)) from -= 1;
  return [from, to];
}

function datedEntries(candidates: Candidate[]): Entry[] {
  const anchors = candidates.flatMap(({ period }, index) => (period ? [index] : []));
  const usualLead = Math.min(anchors[0] ?? 0, 2);
  const heads: { from: number; to: number; period?: Period }[] = [];
  for (const [order, anchor] of anchors.entries()) {
    const bounds = { floor: heads.at(-1)?.to ?? 0, nextDates: anchors[order + 1], usualLead };
    const [from, to] = headAround(candidates, anchor, bounds);
    heads.push({ from, to, period: candidates[anchor]?.period });
  }
  const lines = candidates.map(({ line }) => line);
  return heads.map(({ from, to, period }, order) => ({
    head: lines.slice(from, to),
    period,
    body: lines.slice(to, heads[order + 1]?.from),
  }));
}

function undatedEntries(candidates: Candidate[]): Entry[] {
  const entries: Entry[] = [];
  for (const { line, naming } of candidates) {
    const open = entries.at(-1);
    if (!naming || line.bullet) open?.body.push(line);
    else if (open?.body.length === 0 && open.head.length < 2) open.head.push(line);
    else entries.push({ head: [line], body: [] });
  }
  return entries.filter(({ head }) => head.some(({ text }) => namesRole(text)));
}

export function splitEntries(lines: PlacedLine[]): Entry[] {
  const candidates = lines.map(candidateOf);
  return candidates.some(({ period }) => period) ? datedEntries(candidates) : undatedEntries(candidates);
}
