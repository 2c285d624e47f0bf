import { isCapitals } from '../layout/words';
import type { PlacedLine } from '../sections/split';
import type { Period } from './dates';
import { namesOrganisation, namesRole, titleLikeness } from './likeness';
import { jobRowsOf, LOWER_CASE_WORD, type JobRow } from './job-rows';
import { couldBeTown } from './places';
import { splitNames, type Segment } from './segments';

/** One job: the rows that may name and date it, and those that tell of it. */
export interface Entry {
  head: JobRow[];
  period?: Period;
  body: JobRow[];
}

const MAX_ROWS_APART = 6;

const looksAlike = (a: PlacedLine, b: PlacedLine): boolean =>
  Math.abs(a.size - b.size) < 0.3 && a.bold === b.bold && a.bullet === b.bullet;

const namesIn = (head: JobRow[]): Segment[] =>
  head.flatMap(({ names }) => names).filter(({ doubtful }) => !doubtful);

/** Whether a head still lacks something that the row could give. */
function needs(head: JobRow[], row: JobRow, dated: JobRow): boolean {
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
  const indented = line.indent > dated.line.indent + 6 && !dated.line.text.includes('\t');
  if (!hasRole) return given.some(namesRole) || (names.length < 3 && !indented);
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
function reachable(rows: JobRow[], anchor: number, step: 1 | -1, floor = 0): number[] {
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
function datedEntries(rows: JobRow[], anchors: number[]): Entry[] {
  const at = (indexes: number[]): JobRow[] => indexes.flatMap((index) => rows[index] ?? []);
  const lead = at(reachable(rows, anchors[0] ?? 0, -1)).filter(
    ({ line }, order) => order === 0 || !line.bullet || line.bold || rows[anchors[0] ?? 0]?.line.bullet,
  );
  const leads = ({ line }: JobRow): boolean => lead.some((first) => looksAlike(first.line, line));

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
      if (joins) taken.unshift(index);
      // A town on a row of its own can stand between the employer and the dates.
      else if (usual || !couldBeTown(row.words) || taken.length >= lead.length) break;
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
    // A line about the employer can stand between its name and the title.
    const last = head.at(-1) ?? anchor;
    const [blurb, title] = at([last + 1, last + 2]);
    const untitled = namesIn(at(head)).every(({ text }) => titleLikeness(text) < 2);
    if (
      untitled &&
      blurb?.part === 'tells' &&
      !blurb.line.bullet &&
      title?.part === 'names' &&
      !title.line.bullet &&
      !claimed.includes(last + 2) &&
      (title.line.bold || titleLikeness(title.words) >= 3)
    )
      head.push(last + 2);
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

function undatedEntries(rows: JobRow[]): Entry[] {
  const entries: Entry[] = [];
  for (const row of rows) {
    const open = entries.at(-1);
    if (row.part !== 'names' || row.line.bullet) open?.body.push(row);
    else if (open?.body.length === 0 && open.head.length < 2 && (open.head[0]?.names.length ?? 0) < 2)
      open.head.push(row);
    else entries.push({ head: [row], body: [] });
  }
  return entries.filter(({ head }) => head.some(({ words }) => namesRole(words)));
}

export function splitEntries(lines: PlacedLine[]): Entry[] {
  const rows = jobRowsOf(lines);
  const anchors = rows.flatMap(({ part }, index) => (part === 'dates' ? [index] : []));
  return anchors.length > 0 ? datedEntries(rows, anchors) : undatedEntries(rows);
}
