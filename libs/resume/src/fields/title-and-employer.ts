import { isCapitals } from '../layout/words';
import type { Entry } from './entries';
import { endsInLegalForm, namesOrganisation, titleLikeness } from './likeness';
import { couldBeTown } from './places';
import { isLabelled, type JobRow } from './job-rows';
import { splitNames, type Segment } from './segments';

/** A name at the head of an entry, with the evidence for each thing that it could be. */
interface Name {
  text: string;
  segment: Segment;
  row: JobRow;
  /** Where it stands: its row counted from the dates, and its place in that row. */
  slot: string;
  likeness: number;
  asTitle: number;
  asCompany: number;
}

export interface Reading {
  title?: Name;
  company?: Name;
  companyFirst?: boolean;
}

const DEPARTMENT = /^(?:department|dept\.?|faculty|division|school) of /i;
const MAX_NAMES = 8;
const MAX_FORM_ROWS = 16;
const LABEL_WEIGHT = 8;
const SLOT_WEIGHT = 1.5;
/** How much one entry can say about the whole resume's order, and that order about one entry. */
const MAX_VOTE = 3;
const MAX_HABIT = 3;
/** With little else to go by, the title comes first; less surely so where schools come before their degrees. */
const USUAL_HABIT = { degreeFirst: 1.3, schoolFirst: 0.3 };

const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

/** A form can put its duties between the title and the employer. */
function rowsNaming({ head, body }: Entry): JobRow[] {
  const given = head.flatMap(({ names }) => names.map(({ label }) => label));
  const labelled = body
    .slice(0, MAX_FORM_ROWS)
    .filter(({ names: [first] }) => first && isLabelled(first) && !given.includes(first.label));
  return [...head, ...labelled.slice(0, 2)].filter(({ names, part }) => names.length > 0 || part === 'dates');
}

function namesOf(entry: Entry): Name[] {
  const rows = rowsNaming(entry);
  const dated = rows.findIndex(({ part }) => part === 'dates');
  const segments = rows.flatMap((row, index) =>
    row.names.map((segment, column) => ({ segment, row, column, offset: index - dated })),
  );
  return segments
    .slice(0, MAX_NAMES)
    .flatMap(({ segment, row, column, offset }, order) =>
      splitNames(segment.text)
        .slice(0, MAX_NAMES)
        .map((text, nth, parts) => {
          const likeness = titleLikeness(text);
          const label = nth === 0 ? segment.label : undefined;
          const townlike = Math.abs(likeness) < 1 && couldBeTown(text);
          const besideDates =
            offset === 0 && row.names.length === 1 && parts.length === 1 && segments.length > 2;
          // The title and the employer open their lines. Departments and towns follow them.
          const standing =
            -0.2 * order -
            0.5 * column -
            0.7 * Number(townlike && column > 1) -
            1.2 * nth -
            1.5 * Number(segment.doubtful ?? false) -
            Number(townlike && besideDates && row.period?.before === '') -
            0.6 * Number(townlike && column > 0 && row.line.text.endsWith(`\t${text}`)) +
            0.3 * Number(row.line.bold && column === 0);
          const placed =
            1.5 * Number(segment.placed === true && nth === parts.length - 1) +
            0.3 * Number(row.place !== undefined && row.names.length === 1);
          const asTitle = likeness + LABEL_WEIGHT * Number(label === 'title') - Number(townlike && nth > 0);
          const asCompany =
            (likeness < 0 ? 0.7 * Math.min(-likeness, endsInLegalForm(text) ? 5 : 2.5) : -likeness) +
            LABEL_WEIGHT * Number(label === 'company' || label === 'school') +
            placed -
            2 *
              Number(
                DEPARTMENT.test(text) &&
                  segments.some(({ segment }) =>
                    splitNames(segment.text).some(
                      (other) => !DEPARTMENT.test(other) && titleLikeness(other) <= -2,
                    ),
                  ),
              ) +
            3 * Number(segment.afterAt === true && nth === 0) +
            0.2 * Number(isCapitals(text)) -
            1.2 * Number(likeness > -2 && / \p{Ll}{4}/u.test(text));
          return {
            text,
            segment,
            row,
            likeness,
            slot: [offset, column, nth].join(),
            asTitle: standing + asTitle,
            asCompany: standing + asCompany,
          };
        }),
    )
    .slice(0, MAX_NAMES);
}

type Scored = Reading & { score: number };

function bestPair(names: Name[], companyFirst: boolean): Scored {
  let best: Scored = { score: -Infinity };
  for (const [index, first] of names.entries()) {
    for (const second of names.slice(index + 1)) {
      const [title, company] = companyFirst ? [second, first] : [first, second];
      const score = title.asTitle + company.asCompany;
      if (score > best.score) best = { title, company, companyFirst, score };
    }
  }
  return best;
}

function inUsualOrder(entries: Name[][], schoolFirst: boolean): Reading[] {
  const choices = entries.map((names) => ({
    names,
    usual: bestPair(names, false),
    reversed: bestPair(names, true),
  }));
  const votes = choices.map(({ names, usual, reversed }) =>
    names.length > 1 ? clamp(usual.score - reversed.score, MAX_VOTE) : 0,
  );
  const total = votes.reduce(
    (sum, vote) => sum + vote,
    USUAL_HABIT[schoolFirst ? 'schoolFirst' : 'degreeFirst'],
  );
  return choices.map(({ names: [only, second], usual, reversed }, index) => {
    const habit = clamp(total - (votes[index] ?? 0), MAX_HABIT);
    if (second) return usual.score + habit >= reversed.score ? usual : reversed;
    return only && only.asTitle > only.asCompany ? { title: only } : { company: only };
  });
}

function sharesOf(names: (Name | undefined)[]): Map<string | undefined, number> {
  const shares = new Map<string | undefined, number>();
  for (const name of names) shares.set(name?.slot, (shares.get(name?.slot) ?? 0) + 1 / names.length);
  return shares;
}

/** Tells titles from employers. Where one entry's words do not, the way that the plain ones are set out does. */
export function readNames(entries: Entry[], schoolFirst: boolean): Reading[] {
  const names = entries.map(namesOf);
  const plain = inUsualOrder(names, schoolFirst).filter(
    ({ title, company }) => title && company && title.likeness >= 2,
  );
  const titles = sharesOf(plain.map(({ title }) => title));
  const companies = sharesOf(
    plain.map(({ title, company }) => (title?.segment === company?.segment ? undefined : company)),
  );
  const weighed = (name: Name): Name => ({
    ...name,
    asTitle: name.asTitle + SLOT_WEIGHT * (titles.get(name.slot) ?? 0),
    asCompany: name.asCompany + SLOT_WEIGHT * (companies.get(name.slot) ?? 0),
  });
  return inUsualOrder(
    names.map((ofEntry) => ofEntry.map(weighed)),
    schoolFirst,
  );
}

/** "Supervisor, Night Shift" is all title, unless the employer is among its words. */
export function titleText({ title, company }: Reading): string | undefined {
  if (!title) return undefined;
  if (title.segment !== company?.segment) return title.segment.text;
  const { text } = title.segment;
  const [from, to] = [text.indexOf(title.text), text.lastIndexOf(`, ${company.text}`)];
  return to > from ? text.slice(from, to) : title.text;
}

/** "Orme, Kite & Partners" is one employer, and "Orme, Ilkley" an employer and its town. */
export function companyText({ title, company }: Reading): string | undefined {
  if (!company) return undefined;
  const parts = splitNames(company.segment.text);
  const index = parts.indexOf(company.text);
  // A partnership lists single names, and closes the list with "&".
  const listed = (name = ''): boolean => name !== title?.text && /^\p{Lu}\S+$/u.test(name);
  let [from, to] = [index, index];
  while (listed(parts[to])) to += 1;
  if (parts[to] !== title?.text && / (?:&|and) /.test(parts[to] ?? '')) {
    while (listed(parts[from - 1])) from -= 1;
    return parts.slice(from, to + 1).join(', ');
  }
  const next = parts[index + 1];
  return next && next !== title?.text && namesOrganisation(next) ? `${company.text}, ${next}` : company.text;
}
