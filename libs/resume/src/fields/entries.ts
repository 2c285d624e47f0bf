import type { Line } from '../layout/line';
import { isProse } from '../layout/words';
import { findPeriod, type Period } from './dates';
import { segmentsOf } from './segments';
import { namesOrganisation, namesRole } from './vocabulary';

/** One job: the lines that name and date it, and those that tell of it. */
export interface Entry {
  head: Line[];
  period?: Period;
  body: Line[];
}

interface Candidate {
  line: Line;
  period?: Period;
  segments: string[];
  /** It could name a role or an employer. */
  naming: boolean;
}

const MAX_HEAD_LENGTH = 200;
const MAX_LINES_BESIDE_DATES = 2;

function candidateOf(line: Line): Candidate {
  if (line.text.length > MAX_HEAD_LENGTH) return { line, segments: [], naming: false };
  const { segments } = segmentsOf(line.text);
  const period = findPeriod(line.text);
  const lead = period?.end ? segments.slice(0, 1) : segments;
  const naming =
    !lead.some(isProse) &&
    (period
      ? !/ (?:in|by|of|for) $/.test(period.before)
      : !/^[^:]{1,30}:/.test(segments[0] ?? '') && !line.text.endsWith(':') && !isProse(segments.join(' ')));
  const dates =
    naming && period && (!line.bullet || (period.end && (segments.length === 0 || segments.some(namesRole))));
  return { line, segments, naming, period: dates ? period : undefined };
}

const namesAny = (head: Candidate[], test: (text: string) => boolean): boolean =>
  head.some(({ segments }) => segments.some(test));

const countNames = (head: Candidate[]): number =>
  head.reduce((sum, { segments }) => sum + segments.length, 0);

/** A bulleted line names the job only where the lines found so far have not. */
function joinsHead(
  candidate: Candidate | undefined,
  head: Candidate[],
  dated: Candidate,
): candidate is Candidate {
  if (!candidate?.naming || candidate.period) return false;
  if (candidate.line.bullet) return countNames(head) === 0 && namesAny([candidate], namesRole);
  if (candidate.segments.length === 0) return true;
  const indented = candidate.line.indent > dated.line.indent + 6 && dated.segments.length > 0;
  if (indented && !candidate.line.bold && /\s\p{Ll}{4}/u.test(candidate.line.text)) return false;
  const complete = countNames(head) >= 2 && namesAny(head, namesRole);
  return (
    !complete ||
    (!namesAny(head, namesOrganisation) &&
      namesAny([candidate], namesOrganisation) &&
      !/\s\p{Ll}{4}/u.test(candidate.line.text))
  );
}

function datedEntries(candidates: Candidate[]): Entry[] {
  const anchors = candidates.flatMap(({ period }, index) => (period ? [index] : []));
  // Entries are set alike, so the first shows how many lines stand above the dates when nothing else parts two entries.
  const usualLead = Math.min(anchors[0] ?? 0, MAX_LINES_BESIDE_DATES);
  const spans: { from: number; to: number; period?: Period }[] = [];

  for (const [order, anchor] of anchors.entries()) {
    const dated = candidates[anchor];
    if (!dated) continue;
    const floor = spans.at(-1)?.to ?? 0;
    const nextAnchor = anchors[order + 1];
    let [from, to] = [anchor, anchor + 1];
    const grow = (index: number): boolean => joinsHead(candidates[index], candidates.slice(from, to), dated);
    const lead = usualLead > 0 ? MAX_LINES_BESIDE_DATES + 1 : 0;
    while (from > floor && anchor - from < lead && grow(from - 1)) from -= 1;

    const named =
      countNames(candidates.slice(from, to)) > 0 && namesAny(candidates.slice(from, to), namesRole);
    const reserved =
      candidates[nextAnchor ?? -1]?.segments.some(namesRole) && named ? Math.min(usualLead, 1) : usualLead;
    const ceiling = nextAnchor === undefined ? candidates.length : nextAnchor - reserved;
    while (to < ceiling && to - anchor <= MAX_LINES_BESIDE_DATES && grow(to)) to += 1;
    // An employer's line may still stand above a role in a resume that otherwise starts with the dated line.
    if (
      lead === 0 &&
      from > floor &&
      countNames(candidates.slice(from, to)) < 2 &&
      !candidates[from - 1]?.line.bullet &&
      grow(from - 1)
    )
      from -= 1;
    spans.push({ from, to, period: dated.period });
  }

  const lines = candidates.map(({ line }) => line);
  return spans.map(({ from, to, period }, order) => ({
    head: lines.slice(from, to),
    period,
    body: lines.slice(to, spans[order + 1]?.from),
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

export function splitEntries(lines: Line[]): Entry[] {
  const candidates = lines.map(candidateOf);
  return candidates.some(({ period }) => period) ? datedEntries(candidates) : undatedEntries(candidates);
}
