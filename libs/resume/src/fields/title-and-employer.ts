import { isCapitals } from '../layout/words';
import type { Entry } from './entries';
import { endsInLegalForm, namesOrganisation, titleLikeness } from './likeness';
import { couldBeTown } from './places';
import type { Row } from './rows';
import { splitNames, type Segment } from './segments';

/** A name at the head of an entry, with the evidence for each thing that it could be. */
export interface Name {
  text: string;
  segment: Segment;
  row: Row;
  likeness: number;
  asTitle: number;
  asCompany: number;
}

export interface Reading {
  title?: Name;
  company?: Name;
  companyFirst?: boolean;
}

const MAX_NAMES = 8;
const LABEL_WEIGHT = 8;
/** How much one entry can say about the whole resume's order, and that order about one entry. */
const MAX_VOTE = 3;
const MAX_HABIT = 3;
/** With nothing else to go by, the title comes first. */
const USUAL_HABIT = 0.4;

const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

function namesOf({ head, body }: Entry): Name[] {
  // A form can put its duties between the title and the employer.
  const labelled = body
    .slice(0, 12)
    .filter(
      ({ line, segments }) =>
        !line.bullet &&
        segments[0]?.label &&
        /^(?:title|company)$/.test(segments[0].label) &&
        !line.text.startsWith(segments[0].text) &&
        !head.some((row) => row.segments.some(({ label }) => label === segments[0]?.label)),
    );
  const segments = [...head, ...labelled.slice(0, 2)].flatMap((row) =>
    row.segments
      .filter(({ label }) => label !== 'detail')
      .map((segment, column) => ({ segment, row, column })),
  );
  return segments
    .flatMap(({ segment, row, column }, order) => {
      const parts = splitNames(segment.text);
      return parts.map((text, nth) => {
        const likeness = titleLikeness(text);
        const label = nth === 0 ? segment.label : undefined;
        const townlike = Math.abs(likeness) < 1 && couldBeTown(text);
        const besideDates =
          row.period !== undefined && row.segments.length === 1 && segments.length > 2 && parts.length === 1;
        // The title and the employer open their lines. Departments and towns follow them.
        const standing =
          -0.2 * order -
          0.5 * column -
          1.2 * nth -
          1.5 * Number(segment.doubtful ?? false) -
          Number(townlike && besideDates && row.period?.before === '') -
          0.6 * Number(townlike && row.line.text.endsWith(`\t${text}`) && column > 0) +
          0.3 * Number(row.line.bold && column === 0);
        const placed =
          (segment.placed && nth === parts.length - 1 ? 1 : 0) +
          (row.place && row.segments.length === 1 ? 0.3 : 0);
        return {
          text,
          segment,
          row,
          likeness,
          asTitle: standing + likeness + LABEL_WEIGHT * Number(label === 'title'),
          asCompany:
            standing -
            Math.max(likeness, endsInLegalForm(text) ? -5 : -2.5) * (likeness < 0 ? 0.7 : 1) +
            LABEL_WEIGHT * Number(label === 'company' || label === 'school') +
            placed +
            0.2 * Number(isCapitals(text)) -
            1.2 * Number(likeness > -2 && / \p{Ll}{4}/u.test(text)),
        };
      });
    })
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

/** Tells titles from employers. Where one entry's words do not, the order that the others follow does. */
export function readNames(entries: Entry[]): Reading[] {
  const choices = entries
    .map(namesOf)
    .map((names) => ({ names, usual: bestPair(names, false), reversed: bestPair(names, true) }));
  const votes = choices.reduce(
    (sum, { names, usual, reversed }) =>
      sum + (names.length > 1 ? clamp(usual.score - reversed.score, MAX_VOTE) : 0),
    0,
  );
  const habit = clamp(votes + USUAL_HABIT, MAX_HABIT);
  return choices.map(({ names: [only, second], usual, reversed }) => {
    if (second) return usual.score + habit >= reversed.score ? usual : reversed;
    return only && only.asTitle > only.asCompany ? { title: only } : { company: only };
  });
}

/** "Supervisor, Night Shift" is all title, unless the employer is among its words. */
export function titleText({ title, company }: Reading): string | undefined {
  if (!title) return undefined;
  if (title.segment !== company?.segment)
    return title.segment.text.slice(title.segment.text.indexOf(title.text));
  const { text } = title.segment;
  const [from, to] = [text.indexOf(title.text), text.lastIndexOf(`, ${company.text}`)];
  return to > from ? text.slice(from, to) : title.text;
}

/** "Orme, Kite & Partners" is one employer, and "Orme, Ilkley" an employer and its town. */
export function companyText({ title, company }: Reading): string | undefined {
  if (!company) return undefined;
  const parts = splitNames(company.segment.text);
  const index = parts.indexOf(company.text);
  const [before, next] = [parts[index - 1], parts[index + 1]];
  const continues = (name: string): boolean => / (?:&|and) /.test(name) || namesOrganisation(name);
  if (before && before !== title?.text && / (?:&|and) /.test(company.text) && !before.includes(' '))
    return `${before}, ${company.text}`;
  return next && next !== title?.text && continues(next) ? `${company.text}, ${next}` : company.text;
}
