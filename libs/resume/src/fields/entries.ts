import type { PlacedLine } from '../sections/split';
import type { Period } from './dates';
import { headsOf, looksAlike } from './heads';
import { jobRowsOf, type JobRow } from './job-rows';
import { namesRole, titleLikeness } from './likeness';

/** One job: the rows that may name and date it, and those that tell of it. */
export interface Entry {
  head: JobRow[];
  period?: Period;
  body: JobRow[];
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

/** A job without dates shows, after another's bullets, by a title in the same bold type. */
function withUndatedAfter(entry: Entry): Entry[] {
  const { head, body } = entry;
  const isTitle = ({ line, names }: JobRow): boolean =>
    line.bold && !line.bullet && names.some(({ text }) => titleLikeness(text) >= 3);
  const title = head.find(isTitle);
  const next = body.findIndex(
    (row, index) => title && body[index - 1]?.line.bullet && isTitle(row) && looksAlike(row.line, title.line),
  );
  return next < 0 ? [entry] : [{ ...entry, body: body.slice(0, next) }, ...undatedEntries(body.slice(next))];
}

export function splitEntries(lines: PlacedLine[]): Entry[] {
  const rows = jobRowsOf(lines);
  const heads = headsOf(rows);
  if (heads.length === 0) return undatedEntries(rows);
  return heads.flatMap(({ first, dated, last }, order) =>
    withUndatedAfter({
      head: rows.slice(first, last + 1),
      period: rows[dated]?.period,
      body: rows.slice(last + 1, heads[order + 1]?.first),
    }),
  );
}
