import type { AnalyticsReport, Counted, Duration, Headline, SourceRow } from '@muster/contracts';
import { figureOf, percentOf, tabulate, type Figure, type Row, type Table, type TableId } from './table';
import type { Words } from './words';

type Reading = Omit<Figure, 'column'>;
type Intake = Pick<SourceRow, 'applications' | 'hires'>;
type Content = Omit<Table, 'id'>;

const INTAKE = {
  applications: ({ applications }: Intake): Counted => applications,
  hires: ({ hires }: Intake): Counted => hires,
};

const spreadOf = <Item>(
  durationOf: (item: Item) => Duration,
): Record<'median' | 'lowerQuartile' | 'upperQuartile', (item: Item) => Reading> => ({
  median: (item) => ({ value: durationOf(item).median, behind: durationOf(item) }),
  lowerQuartile: (item) => ({ value: durationOf(item).lowerQuartile }),
  upperQuartile: (item) => ({ value: durationOf(item).upperQuartile }),
});

/** Two rows: the period, and the one before. The first column is the card's figure. */
function metric(
  { period, current, previous }: AnalyticsReport,
  words: Words,
  readers: Parameters<typeof tabulate<Headline>>[2],
): Content {
  const rowOf = (headline: Headline): Omit<Row, 'figures'> => {
    const { from, to } = headline === current ? period : period.before;
    return { key: from, name: words.days({ from, to }), days: { from, to } };
  };
  return { rowsAre: 'period', ...tabulate([current, previous], rowOf, readers) };
}

const sourceRow =
  (words: Words) =>
  ({ source }: SourceRow): Omit<Row, 'figures'> => ({ key: source, name: words.source(source) });

const stepRow =
  (words: Words) =>
  (step: AnalyticsReport['funnel'][number]): Omit<Row, 'figures'> => ({
    key: step.stage?.id ?? step.status,
    name: words.step(step),
  });

const CONTENTS: Record<TableId, (report: AnalyticsReport, words: Words) => Content> = {
  applications: (report, words) => metric(report, words, { applications: INTAKE.applications }),

  score: (report, words) =>
    metric(report, words, {
      averageScore: ({ averageScore, scored }) => ({ value: averageScore, behind: scored }),
      scored: ({ scored }) => scored,
    }),

  hireRate: (report, words) =>
    metric(report, words, {
      hireRate: ({ hireRate, hires }) => ({ value: hireRate, behind: hires }),
      hires: INTAKE.hires,
      applications: INTAKE.applications,
    }),

  timeToHire: (report, words) =>
    metric(report, words, {
      ...spreadOf(({ timeToHire }: Headline) => timeToHire),
      hires: ({ timeToHire }) => timeToHire,
    }),

  trend: ({ trend }, words) => ({
    rowsAre: 'period',
    ...tabulate(
      trend.points,
      ({ from, to }) => ({ key: from, name: words.days({ from, to }), days: { from, to } }),
      INTAKE,
    ),
  }),

  sources: ({ sources, current }, words) => ({
    rowsAre: 'source',
    ...tabulate(
      sources.filter(({ applications }) => applications.count > 0),
      sourceRow(words),
      {
        applications: INTAKE.applications,
        share: ({ applications }) => ({
          value: percentOf(applications.count, current.applications.count),
          behind: applications,
        }),
      },
    ),
    totals: [figureOf('applications', current.applications)],
  }),

  departments: ({ departments }, words) => ({
    rowsAre: 'department',
    ...tabulate(departments, ({ department }) => ({ key: department, name: words.department(department) }), {
      ...INTAKE,
      hireRate: ({ hires, applications }) => ({
        value: percentOf(hires.count, applications.count),
        behind: hires,
      }),
    }),
  }),

  funnel: ({ funnel }, words) => ({
    rowsAre: 'stage',
    ...tabulate(funnel, stepRow(words), {
      reached: ({ reached }) => reached,
      passRate: ({ passRate }, index) => ({
        value: passRate,
        behind: funnel[index + 1]?.reached,
        doesNotApply: index === funnel.length - 1,
      }),
      open: ({ open }) => open,
      rejected: ({ rejected }) => rejected,
      withdrawn: ({ withdrawn }) => withdrawn,
    }),
  }),

  stays: ({ funnel }, words) => ({
    rowsAre: 'stage',
    ...tabulate(
      funnel.filter(({ status, stay }) => status !== 'hired' || stay.count > 0),
      stepRow(words),
      { ...spreadOf(({ stay }: { stay: Duration }) => stay), movedOn: ({ stay }) => stay },
    ),
  }),

  rejections: ({ rejections }, words) => {
    const all = rejections.reduce((sum, { count }) => sum + count, 0);
    return {
      rowsAre: 'reason',
      ...tabulate(
        rejections,
        ({ reason, unstated = 'none', list }) => ({
          key: list.figure,
          name: reason ? words.reason(reason) : words.t(`unstated.${unstated}`),
        }),
        { rejected: (row) => row, share: (row) => ({ value: percentOf(row.count, all), behind: row }) },
      ),
    };
  },

  quality: ({ sources }, words) => ({
    rowsAre: 'source',
    ...tabulate(sources, sourceRow(words), {
      applications: INTAKE.applications,
      scored: ({ scored }) => scored,
      averageScore: ({ averageScore, scored }) => ({ value: averageScore, behind: scored }),
      interviewed: ({ interviewed }) => interviewed,
      interviewRate: ({ interviewRate, interviewed }) => ({ value: interviewRate, behind: interviewed }),
      hires: INTAKE.hires,
      cost: ({ cost }) => ({ value: cost }),
      costPerHire: ({ costPerHire, hires }) => ({ value: costPerHire, behind: hires }),
    }),
  }),

  hiringTime: ({ current }, { t }) => ({
    rowsAre: 'measure',
    ...tabulate(['timeToHire', 'timeToFill'] as const, (key) => ({ key, name: t(`measures.${key}`) }), {
      ...spreadOf((key: 'timeToHire' | 'timeToFill') => current[key]),
      hires: (key) => current[key],
    }),
  }),

  offers: ({ current: { offers } }, { t }) => ({
    rowsAre: 'outcome',
    ...tabulate(
      ['accepted', 'declined', 'pending', 'rescinded'] as const,
      (key) => ({ key, name: t(`outcomes.${key}`) }),
      { offers: (key) => offers[key] },
    ),
    totals: [
      figureOf('acceptanceRate', { value: offers.acceptanceRate, behind: offers.accepted }),
      figureOf('offers', offers.made),
    ],
  }),

  agreement: ({ agreement }, { t }) => ({
    rowsAre: 'score',
    ...tabulate(
      agreement.bands.toReversed(),
      ({ from, to }) => ({ key: String(from), name: t('band', { from, to }) }),
      {
        advanced: ({ advanced }) => advanced,
        rejected: ({ rejected }) => rejected,
        advanceRate: ({ advanceRate, advanced }) => ({ value: advanceRate, behind: advanced }),
      },
    ),
    totals: [
      figureOf('agreementRate', { value: agreement.rate, behind: agreement.agreed }),
      figureOf('agreed', agreement.agreed),
      figureOf('decided', agreement.decided),
    ],
  }),

  interviewers: ({ interviewers }) => ({
    rowsAre: 'interviewer',
    ...tabulate(interviewers, ({ userId, name }) => ({ key: userId, name }), {
      interviews: ({ interviews }) => interviews,
      length: ({ minutes, interviews }) => ({ value: Math.round(minutes / 0.6) / 100, behind: interviews }),
    }),
  }),
};

/** In the order of the page. */
export const TABLE_IDS = Object.keys(CONTENTS) as TableId[];

export const tableOf = (id: TableId, report: AnalyticsReport, words: Words): Table => ({
  id,
  ...CONTENTS[id](report, words),
});
