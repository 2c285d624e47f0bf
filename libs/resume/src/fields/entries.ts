import { isCapitals, isProse } from '../layout/words';
import { isKnownHeading } from '../sections/headings';
import type { PlacedLine } from '../sections/split';
import type { Period } from './dates';
import { namesOrganisation, namesRole, titleLikeness } from './likeness';
import { rowsOf, type Row } from './rows';
import { splitNames, type Segment } from './segments';

/** One job: the rows that may name and date it, and those that tell of it. */
export interface Entry {
  head: Row[];
  period?: Period;
  body: Row[];
}

/** A `neutral` row, such as a place or "Hours: 40", can stand among those that name an entry. */
type Part = 'dates' | 'names' | 'neutral' | 'tells';

interface Candidate extends Row {
  part: Part;
  names: Segment[];
}

const MAX_NAME_LENGTH = 110;
const MAX_ROWS_APART = 6;
const DATE_IN_SENTENCE = /\p{Ll} (?:in|by|of|for|en|em|im|nel) $/u;
const LOWER_CASE_WORD = /\s\p{Ll}{4}/u;

const isLabelled = ({ label }: Segment): boolean => label === 'title' || label === 'company';

/** Many languages write a title in lower case, so that a long one looks like a sentence. */
function isSentence(text: string, { bold }: PlacedLine): boolean {
  if (text.length > MAX_NAME_LENGTH) return true;
  if (!LOWER_CASE_WORD.test(text)) return false;
  const [name = ''] = text.split(/, | \(/, 1);
  const opensAsName =
    name.split(' ').length <= 8 &&
    Math.abs(titleLikeness(name)) >= 2.5 &&
    !/^\S+(?:ed|ing) \p{Ll}/u.test(name);
  if (bold || (opensAsName && !isProse(name))) return isProse(name) && name.split(' ').length > 9;
  return isProse(text) || (/(?: \p{Ll}{1,20}){3}/u.test(text) && !opensAsName);
}

function partOf({ line, period, words, narrates }: Row, names: Segment[], told: boolean): Part {
  if (narrates) return 'dates';
  if (period?.end) {
    const inSentence =
      DATE_IN_SENTENCE.test(period.before.slice(-8)) ||
      (told && names.length === 0 && /\p{L}/u.test(period.before));
    const listsRole =
      names.length === 0 ||
      names.length > 1 ||
      names.some(({ text }) => namesRole(text) || splitNames(text).length > 1);
    return !inSentence && (!line.bullet || listsRole) ? 'dates' : 'tells';
  }
  if (period) {
    // "Employee of the Year 2021" only mentions a year.
    const inName =
      /^\d{4}$/.test(period.start) &&
      /\p{L} $/u.test(period.before.slice(-2)) &&
      !/(?:summer|fall|spring) $/i.test(period.before);
    const mentioned =
      told || inName || DATE_IN_SENTENCE.test(period.before.slice(-8)) || /^ \p{Ll}/u.test(period.after);
    return mentioned || line.bullet ? 'tells' : 'dates';
  }
  if (names.some(isLabelled)) return 'names';
  if (told || words.endsWith(':') || isKnownHeading(words) || (/[.!]$/.test(words) && isProse(words)))
    return 'tells';
  return names.length > 0 ? 'names' : line.bullet || words.length > MAX_NAME_LENGTH ? 'tells' : 'neutral';
}

function candidateOf(row: Row): Candidate {
  const named = row.segments.filter(({ label }) => label !== 'detail');
  const sentence = named.findIndex((segment) => !isLabelled(segment) && isSentence(segment.text, row.line));
  const names = sentence < 0 ? named : named.slice(0, sentence);
  // "Project: Harbour wall, 2019 – 2020" dates a project.
  const detail = row.segments[0]?.label === 'detail';
  const told =
    sentence === 0 ||
    (sentence > 0 && !row.period && names.every(({ text }) => Math.abs(titleLikeness(text)) < 2));
  const part =
    detail && !names.some(isLabelled) && !/^\P{L}*$/u.test(row.period?.before ?? 'x')
      ? 'neutral'
      : partOf(row, names, told);
  const remark =
    sentence < 0
      ? undefined
      : named
          .slice(sentence)
          .map(({ text }) => text)
          .join('\n');
  return {
    ...row,
    remark,
    segments: part === 'names' || part === 'dates' ? names : row.segments,
    names: part === 'neutral' ? [] : names,
    part,
  };
}

const looksAlike = (a: PlacedLine, b: PlacedLine): boolean =>
  Math.abs(a.size - b.size) < 0.3 && a.bold === b.bold && a.bullet === b.bullet;

const namesIn = (head: Candidate[]): Segment[] =>
  head.flatMap(({ names }) => names).filter(({ doubtful }) => !doubtful);

/** Whether a head still lacks something that the row could give. */
function needs(head: Candidate[], row: Candidate, dated: Candidate): boolean {
  const { line } = row;
  const names = namesIn(head);
  const given = row.names.map(({ text }) => text);
  if (row.names.some(({ label }) => label && !names.some((name) => name.label === label))) return true;
  if (names.some(({ label }) => label === 'title') && names.some(({ label }) => label === 'company'))
    return false;
  if (line.bullet)
    return (
      (names.length === 0 && given.some(namesRole)) ||
      (names.length === 1 &&
        given.length === 1 &&
        !LOWER_CASE_WORD.test(line.text) &&
        titleLikeness(line.text) >= 3 &&
        titleLikeness(names[0]?.text ?? '') < 2)
    );

  const parts = names.flatMap(({ text }) => splitNames(text));
  const hasRole = parts.some((part) => titleLikeness(part) >= 2);
  if (parts.length < 2) return true;
  if (!hasRole) return names.length < 3 || given.some(namesRole);
  const sentenceCase = LOWER_CASE_WORD.test(line.text) && !line.bold;
  if (
    sentenceCase &&
    (line.indent > dated.line.indent + 6 || !given.some((text) => titleLikeness(text) <= -2))
  )
    return false;
  if (parts.some((part) => titleLikeness(part) <= -2) && !given.some((text) => titleLikeness(text) <= -2.5))
    return false;
  return names.length < 2 || head.length === 1 || given.some(namesOrganisation);
}

/** The rows that name something, going up or down from the dates until one tells or dates. */
function reachable(rows: Candidate[], anchor: number, step: 1 | -1, floor = 0): number[] {
  const found: number[] = [];
  for (
    let index = anchor + step;
    index >= floor && Math.abs(index - anchor) <= MAX_ROWS_APART;
    index += step
  ) {
    const part = rows[index]?.part;
    if (part === 'names') found.push(index);
    else if (part !== 'neutral') break;
  }
  return found.slice(0, 3);
}

/** The first entry shows how many rows stand above the dates, and in what type. The others are mostly set alike. */
function datedEntries(rows: Candidate[], anchors: number[]): Entry[] {
  const at = (indexes: number[]): Candidate[] => indexes.flatMap((index) => rows[index] ?? []);
  const lead = at(reachable(rows, anchors[0] ?? 0, -1)).filter(
    ({ line }, order) => order === 0 || !line.bullet || rows[anchors[0] ?? 0]?.line.bullet,
  );
  const leads = ({ line }: Candidate): boolean => lead.some((first) => looksAlike(first.line, line));

  const above = (anchor: number, floor: number): number[] => {
    const [dated] = at([anchor]);
    const taken: number[] = [];
    for (const index of reachable(rows, anchor, -1, floor)) {
      const [row] = at([index]);
      const head = at([anchor, ...taken]);
      if (!row || !dated || dated.narrates) break;
      const names = namesIn(head);
      const usual = taken.length < lead.length && leads(row);
      const plain = !row.line.bold && !isCapitals(row.words) && row.line.size <= dated.line.size;
      const marked =
        !row.line.bullet &&
        (!plain || row.names.some(({ text, label }) => label ?? Math.abs(titleLikeness(text)) >= 2));
      // An employer's name stands above its first role alone, so the row above a later one is the end of the role before.
      const stray =
        plain &&
        !marked &&
        row.names.some(({ text }) => LOWER_CASE_WORD.test(text)) &&
        names.some(({ text }) => namesRole(text));
      const joins = usual
        ? !stray && (names.length < 2 || !plain || needs(head, row, dated))
        : marked && lead.length > 0 && needs(head, row, dated);
      if (!joins) break;
      taken.unshift(index);
    }
    return taken;
  };

  const heads: number[][] = [];
  for (const [order, anchor] of anchors.entries()) {
    const floor = (heads.at(-1)?.at(-1) ?? -1) + 1;
    const head = [...above(anchor, floor), anchor];
    const [dated] = at([anchor]);
    const next = anchors[order + 1];
    const claimed = next === undefined ? [] : above(next, anchor + 1);
    for (const index of reachable(rows, anchor, 1)) {
      const [row] = at([index]);
      // A row between two sets of dates goes to the entry that has the greater need of it.
      const keeps =
        claimed.includes(index) &&
        (namesIn(at(head)).length >= 2 || namesIn(at([...claimed, next ?? 0])).length <= 2);
      if (!row || !dated || dated.narrates || keeps || !needs(at(head), row, dated)) break;
      head.push(index);
    }
    // An employer can stand above a role even where other entries start with their dates.
    const [upper] = reachable(rows, head[0] ?? 0, -1, floor).filter((index) => !rows[index]?.line.bullet);
    if (
      upper !== undefined &&
      namesIn(at(head)).length < 2 &&
      lead.length === 0 &&
      !LOWER_CASE_WORD.test(rows[upper]?.words ?? '')
    )
      head.unshift(upper);
    heads.push(head);
  }
  return heads.map((head, order) => {
    const end = (head.at(-1) ?? 0) + 1;
    return {
      head: rows.slice(head[0], end),
      period: rows[anchors[order] ?? 0]?.period,
      body: rows.slice(end, heads[order + 1]?.[0]),
    };
  });
}

function undatedEntries(rows: Candidate[]): Entry[] {
  const entries: Entry[] = [];
  for (const row of rows) {
    const open = entries.at(-1);
    if (row.part !== 'names' || row.line.bullet) open?.body.push(row);
    else if (open?.body.length === 0 && open.head.length < 2 && (open.head[0]?.segments.length ?? 0) < 2)
      open.head.push(row);
    else entries.push({ head: [row], body: [] });
  }
  return entries.filter(({ head }) => head.some(({ words }) => namesRole(words)));
}

export function splitEntries(lines: PlacedLine[]): Entry[] {
  const rows = rowsOf(lines).map(candidateOf);
  const anchors = rows.flatMap(({ part }, index) => (part === 'dates' ? [index] : []));
  return anchors.length > 0 ? datedEntries(rows, anchors) : undatedEntries(rows);
}
