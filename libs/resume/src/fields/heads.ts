import { isCapitals } from '../layout/words';
import type { PlacedLine } from '../sections/split';
import { isLabelled, LOWER_CASE_WORD, type JobRow } from './job-rows';
import { namesOrganisation, namesRole, titleLikeness } from './likeness';
import { couldBeTown } from './places';
import { splitNames, type Segment } from './segments';

/** The first and the last of the rows that name and date a job, and the dated one, by their indexes. */
export interface Head {
  first: number;
  dated: number;
  last: number;
}

type Numbered = JobRow & { index: number };

const MAX_ROWS_APART = 6;
const MAX_NAMING_ROWS = 3;

export const looksAlike = (a: PlacedLine, b: PlacedLine): boolean =>
  Math.abs(a.size - b.size) < 0.3 && a.bold === b.bold && a.bullet === b.bullet;

const namesIn = (rows: JobRow[]): Segment[] =>
  rows.flatMap(({ names }) => names).filter(({ doubtful }) => !doubtful);

const isTitle = (text: string): boolean => titleLikeness(text) >= 2;

/** Whether a head still lacks something that the row could give. */
function needs(head: JobRow[], { line, names: offered }: JobRow, dated: JobRow): boolean {
  const names = namesIn(head);
  const labels = names.map(({ label }) => label);
  if (offered.some(({ label }) => label && !labels.includes(label))) return true;
  if (labels.includes('title') && labels.includes('company')) return false;

  const given = offered.map(({ text }) => text);
  const parts = names.flatMap(({ text }) => splitNames(text));
  const sentenceCase = LOWER_CASE_WORD.test(line.text) && !line.bold;
  if (line.bullet && names.length === 0) return given.some(namesRole);
  if (line.bullet)
    return names.length === 1 && !parts.some(isTitle) && !sentenceCase && titleLikeness(line.text) >= 3;
  if (parts.length < 2) return true;

  const indented = line.indent > dated.line.indent + 6;
  if (!parts.some(isTitle))
    return given.some(namesRole) || (names.length < 3 && (!indented || dated.line.text.includes('\t')));
  const asEmployer = Math.max(...given.map((text) => -titleLikeness(text)));
  if (sentenceCase && (indented || asEmployer < 2)) return false;
  if (parts.some((part) => titleLikeness(part) <= -2) && asEmployer < 2.5) return false;
  return names.length < 2 || head.length === 1 || given.some(namesOrganisation);
}

/** Grows each job's head outwards from its dates. The first job shows how the others are likely to be set. */
class HeadFinder {
  /** The rows above the first job's dates, nearest first. */
  private readonly lead: JobRow[];

  constructor(
    private readonly rows: Numbered[],
    first: Numbered,
  ) {
    this.lead = this.reachable(first, -1).filter(
      ({ line, names }, order) =>
        order === 0 || names.some(isLabelled) || !line.bullet || line.bold || first.line.bullet,
    );
  }

  /** Rows before `floor` belong to the job before. */
  headOf(dated: Numbered, floor: number, next?: Numbered): Numbered[] {
    if (dated.narrates) return [dated];
    const nextHead = next ? [...this.above(next, dated.index + 1), next] : [];
    const head = [...this.above(dated, floor), dated];
    head.push(...this.below(dated, head, nextHead));
    head.push(...this.titleAfterBlurb(head).filter((row) => !nextHead.includes(row)));

    // An employer can stand above a role even where the first job starts with its dates.
    const upper = this.reachable(dated, -1, floor).find(({ line }) => !line.bullet);
    const lacksName = this.lead.length === 0 && namesIn(head).length < 2;
    return upper && lacksName && !LOWER_CASE_WORD.test(upper.words) ? [upper, ...head] : head;
  }

  /** The rows that name something, going up or down from the dates until one tells or dates. */
  private reachable(dated: Numbered, step: 1 | -1, floor = 0): Numbered[] {
    const found: Numbered[] = [];
    for (let distance = 1; distance <= MAX_ROWS_APART; distance += 1) {
      const row = this.rows[dated.index + step * distance];
      if (!row || row.index < floor || row.part === 'tells' || row.part === 'dates') break;
      if (row.part === 'names') found.push(row);
    }
    return found.slice(0, MAX_NAMING_ROWS);
  }

  private above(dated: Numbered, floor: number): Numbered[] {
    const taken: Numbered[] = [];
    for (const row of dated.narrates ? [] : this.reachable(dated, -1, floor)) {
      const head = [dated, ...taken];
      const names = namesIn(head);
      const hasRoom = taken.length < this.lead.length;
      const usual = hasRoom && this.lead.some(({ line }) => looksAlike(line, row.line));
      const plain = !row.line.bold && !isCapitals(row.words) && row.line.size <= dated.line.size;
      const marked =
        !row.line.bullet &&
        (!plain || row.names.some(({ text, label }) => label ?? Math.abs(titleLikeness(text)) >= 2));
      // An employer is named above its first role alone, so the row above a later one ends the role before.
      const stray =
        plain &&
        !marked &&
        row.names.some(({ text }) => LOWER_CASE_WORD.test(text)) &&
        names.some(({ text }) => namesRole(text));
      const joins = usual
        ? !stray && (names.length < 2 || !plain || needs(head, row, dated))
        : marked && this.lead.length > 0 && needs(head, row, dated);
      if (joins) taken.unshift(row);
      // A town on a row of its own can stand between the employer and the dates.
      else if (usual || !hasRoom || !couldBeTown(row.words)) break;
    }
    return taken;
  }

  private below(dated: Numbered, above: Numbered[], nextHead: Numbered[]): Numbered[] {
    const namedAbove = this.lead.length > 1 && this.lead.some(({ words }) => namesRole(words));
    const taken: Numbered[] = [];
    for (const row of this.reachable(dated, 1)) {
      const head = [...above, ...taken];
      // A row between two sets of dates goes to the job that has the greater need of it.
      const leftForNext =
        nextHead.includes(row) && (namesIn(head).length >= 2 || namesIn(nextHead).length <= 2);
      const town = namedAbove && !row.line.bold && couldBeTown(row.words);
      if (leftForNext || town || !needs(head, row, dated)) break;
      taken.push(row);
    }
    return taken;
  }

  /** A sentence about the employer can stand between its name and the title. */
  private titleAfterBlurb(head: Numbered[]): Numbered[] {
    const end = (head.at(-1)?.index ?? 0) + 1;
    const [blurb, title] = this.rows.slice(end, end + 2);
    if (blurb?.part !== 'tells' || title?.part !== 'names' || blurb.line.bullet || title.line.bullet)
      return [];
    const untitled = !namesIn(head).some(({ text }) => isTitle(text));
    return untitled && (title.line.bold || titleLikeness(title.words) >= 3) ? [title] : [];
  }
}

export function headsOf(rows: JobRow[]): Head[] {
  const numbered = rows.map((row, index) => ({ ...row, index }));
  const anchors = numbered.filter(({ part }) => part === 'dates');
  if (!anchors[0]) return [];
  const finder = new HeadFinder(numbered, anchors[0]);
  let last = -1;
  return anchors.map((dated, order) => {
    const head = finder.headOf(dated, last + 1, anchors[order + 1]);
    last = (head.at(-1) ?? dated).index;
    return { first: (head[0] ?? dated).index, dated: dated.index, last };
  });
}
