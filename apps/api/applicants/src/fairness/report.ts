import {
  ETHNICITIES,
  FAIRNESS_MEASURES,
  SELECTION_STAGES,
  SEXES,
  SMALLEST_GROUP,
  type Breakdown,
  type FairnessMeasure,
  type FairnessReport,
} from '@muster/contracts';
import { APPLIED, type Place } from './batches';
import { safeToShow, type Cell } from './disclosure';
import { UNASKED, UNKNOWN } from './groups';
import { compare } from './rates';
import { headcountsOf, medianOf, type Headcount, type Tally } from './tally';

type Category = Pick<Breakdown['groups'][number], 'sex' | 'ethnicity'>;
type Selection = (place: Place) => boolean;

const CATEGORIES = {
  sex: SEXES.map((sex): Category => ({ sex })),
  ethnicity: ETHNICITIES.map((ethnicity): Category => ({ ethnicity })),
  intersection: ETHNICITIES.flatMap((ethnicity) => SEXES.map((sex): Category => ({ sex, ethnicity }))),
};
type Dimension = keyof typeof CATEGORIES;
const DIMENSIONS = Object.keys(CATEGORIES) as Dimension[];

/** Of two measures that differ by too few people, the earlier one is shown. */
const BY_IMPORTANCE: FairnessMeasure[] = ['score', 'hired', 'shortlisted', 'interview', 'offer'];

const peopleIn = (counts: { people: number }[]): number =>
  counts.reduce((sum, { people }) => sum + people, 0);

function belongsTo({ sex, ethnicity }: Category, { group }: Pick<Headcount, 'group'>): boolean {
  const [ownSex = UNKNOWN, ownEthnicity = UNKNOWN] = group.split(':');
  return (!sex || sex === ownSex) && (!ethnicity || ethnicity === ownEthnicity);
}

const selectionOf = (measure: FairnessMeasure): Selection =>
  measure === 'score'
    ? ({ isAboveMedian }) => isAboveMedian
    : ({ depth }) => depth > APPLIED + SELECTION_STAGES.indexOf(measure);

/** Ten interviews and nine offers would tell of the one who got none, as one hire would tell of that hire. */
function measuresToShow(asked: Headcount[]): FairnessMeasure[] {
  const known: Selection[] = [() => true, () => false];
  return BY_IMPORTANCE.filter((measure) => {
    const selects = selectionOf(measure);
    const gaps = known.map((other) => peopleIn(asked.filter((count) => other(count) !== selects(count))));
    const isSafe = gaps.every((gap) => gap === 0 || gap >= SMALLEST_GROUP);
    if (isSafe) known.push(selects);
    return isSafe;
  });
}

/** The categories that may be shown, and the dimensions whose count of unknowns may. */
function countsToShow(asked: Headcount[]): Set<Category | Dimension> {
  const sizeOf = (category: Category): number =>
    peopleIn(asked.filter((count) => belongsTo(category, count)));
  const all = DIMENSIONS.flatMap((dimension) => CATEGORIES[dimension]);
  const small = all.filter((category) => sizeOf(category) < SMALLEST_GROUP);
  const cells = [...new Set(asked.map(({ group }) => group))].map(
    (group): Cell & Pick<Headcount, 'group'> => ({
      group,
      people: peopleIn(asked.filter((count) => count.group === group)),
      isSensitive: small.some((category) => belongsTo(category, { group })),
    }),
  );

  const counts = [
    { of: undefined, cells },
    ...DIMENSIONS.flatMap((dimension) =>
      CATEGORIES[dimension]
        .filter((category) => !small.includes(category))
        .toSorted((a, b) => sizeOf(b) - sizeOf(a))
        .map((category) => ({ of: category, cells: cells.filter((cell) => belongsTo(category, cell)) })),
    ),
    ...DIMENSIONS.map((dimension) => ({
      of: dimension,
      cells: cells.filter((cell) => !CATEGORIES[dimension].some((category) => belongsTo(category, cell))),
    })),
  ];
  return new Set([...safeToShow(cells, counts)].flatMap(({ of }) => of ?? []));
}

export function reportOf(tally: Tally): Omit<FairnessReport, 'year' | 'years' | 'waiting'> {
  const everyone = headcountsOf(tally);
  const asked = everyone.filter(({ group }) => group !== UNASKED);
  const applicants = peopleIn(everyone);
  const hasEnough = peopleIn(asked) >= SMALLEST_GROUP;
  const measures = hasEnough ? measuresToShow(asked) : [];
  const shown = hasEnough ? countsToShow(asked) : new Set();
  const membersOf = (category: Category): Headcount[] => asked.filter((count) => belongsTo(category, count));

  function breakdownOf(dimension: Dimension, selects: Selection): Breakdown {
    const categories = CATEGORIES[dimension];
    const visible = categories.filter((category) => shown.has(category));
    const figures = compare(
      visible
        .map(membersOf)
        .map((members) => ({ applicants: peopleIn(members), selected: peopleIn(members.filter(selects)) })),
    );
    return {
      groups: categories.map((category) => ({
        ...category,
        figures: figures[visible.indexOf(category)] ?? null,
      })),
      unknown: shown.has(dimension) ? applicants - peopleIn(categories.flatMap(membersOf)) : null,
      notShown: applicants - peopleIn(visible.flatMap(membersOf)),
    };
  }

  const median = medianOf(tally);
  return {
    applicants,
    neverAsked: applicants - peopleIn(asked),
    medianScore: median === null ? null : median / 10,
    measures: FAIRNESS_MEASURES.map((measure) => {
      const by = (dimension: Dimension): Breakdown => breakdownOf(dimension, selectionOf(measure));
      return {
        measure,
        breakdowns: measures.includes(measure)
          ? { sex: by('sex'), ethnicity: by('ethnicity'), intersection: by('intersection') }
          : null,
      };
    }),
  };
}
