import {
  OPEN_STATUSES,
  TO_REVIEW_STATUSES,
  type ApplicantFilters,
  type ApplicantSort,
  type ApplicantStatus,
} from '@muster/contracts';
import type { Order } from '@muster/server/database';
import { refusalAt, type Reach } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import type { ApplicantRecord } from '../applicant/applicant';
import {
  CROSSING_INDEX,
  listIndex,
  SLOT_INDEX,
  TERMS_INDEX,
  TESTS,
  TESTS_INDEX,
  type ListOrder,
} from '../applicant/indexes';
import { rangeOf, type Condition } from '../search/conditions';
import { facet, facetsAskedBy } from './facets';
import { OPEN, TO_REVIEW, UNREAD_RESUME, waitingFor, type Need } from './needs';

/** One index through which all of a list's rows can be reached. */
export interface Way {
  hint: Record<string, 1>;
  /** What the index answers by itself. */
  range: object;
  /** The whole filter, written so that MongoDB takes `range`, and nothing else, from the index. */
  filter: object;
  isInOrder: boolean;
  /** Its matches can be counted without reading a record. */
  isDecidedByIndex: boolean;
}

export const ORDERS: Record<ApplicantSort, Order<ApplicantRecord> & { field: ListOrder }> = {
  createdAt: { field: 'createdAt', direction: 1 },
  '-createdAt': { field: 'createdAt', direction: -1 },
  score: { field: 'score', direction: 1 },
  '-score': { field: 'score', direction: -1 },
  name: { field: 'sortName', direction: 1 },
  '-name': { field: 'sortName', direction: -1 },
};

/** Each costs a query to size up. */
const MAX_LEADS = 6;

function rangesOf({ minScore, maxScore, from, to }: ApplicantFilters): Partial<Record<ListOrder, object>> {
  const end = to && new Date(new Date(to).getTime() + (to.includes('T') ? 0 : DAY_MS));
  return {
    // As the screens round it: "80 or more" includes the 79.6 that is shown as 80.
    ...((minScore ?? maxScore) !== undefined && {
      score: {
        $gte: Math.max(0, (minScore ?? 0) - (Number.isInteger(minScore) ? 0.5 : 0)),
        ...(maxScore !== undefined &&
          (Number.isInteger(maxScore) ? { $lt: maxScore + 0.5 } : { $lte: maxScore })),
      },
    }),
    ...((from ?? end) && { createdAt: { ...(from && { $gte: new Date(from) }), ...(end && { $lt: end }) } }),
  };
}

/** Those that the filters ask for, and those that they rule out. */
function needsAskedBy({ open, toReview, unreadable, test, waitingDays }: ApplicantFilters): {
  needs: Need[];
  ruledOut: Need[];
} {
  const switches = [
    [open, OPEN],
    [toReview, TO_REVIEW],
    [unreadable, UNREAD_RESUME],
    [test, { hint: TESTS_INDEX, range: TESTS }],
  ] as const;
  const setTo = (value: boolean): Need[] =>
    switches.flatMap(([asked, need]) => (asked === value ? [need] : []));
  return {
    needs: [...setTo(true), ...(waitingDays ? [waitingFor(waitingDays)] : [])],
    ruledOut: setTo(false),
  };
}

/** The ways to a list's rows. The last is always in the list's order. With what the sieve lets through, that is the first. */
export function waysTo(
  filters: ApplicantFilters,
  search: Condition | undefined,
  reach: Reach | undefined,
  sifted?: object,
): Way[] {
  if (filters.answer && !filters.question) throw refusalAt('question', 'An answer needs its question');
  const order = ORDERS[filters.sort].field;
  const { wanted, unwanted } = facetsAskedBy(filters);
  const ranges = rangesOf(filters);
  const { needs, ruledOut } = needsAskedBy(filters);

  const through = (
    hint: Way['hint'],
    range: object,
    isInOrder: boolean,
    ...covered: (string | Need)[]
  ): Way => {
    const others = wanted.filter((one) => !covered.includes(one));
    const beyondIndex = [
      Object.keys(ranges).some((field) => !(field in hint)) && ranges,
      !(hint === TERMS_INDEX && search?.isJustItsLead) && search?.filter,
      ...needs.filter((need) => !covered.includes(need)).map((need) => need.range),
      ruledOut.length > 0 && { $nor: ruledOut.map((need) => need.range) },
      // As expressions, which no index serves.
      others.length > 0 && { $expr: { $setIsSubset: [{ $literal: others }, '$facets'] } },
      unwanted.length > 0 && {
        $expr: { $setEquals: [{ $setIntersection: [{ $literal: unwanted }, '$facets'] }, []] },
      },
    ].filter(Boolean);
    const filter = { ...ranges, ...range, ...(beyondIndex.length > 0 && { $and: beyondIndex }) };
    return { hint, range, isInOrder, filter, isDecidedByIndex: beyondIndex.length === 0 };
  };

  if (reach && reach.jobIds.length === 0)
    return [through({ _id: 1 }, { _id: { $in: reach.applicantIds } }, true)];
  const inOrder = ranges[order] && { [order]: ranges[order] };
  const inFacets = (facets: unknown, ...covered: string[]): Way =>
    through(listIndex(order, { facets: 1 }), { facets, ...inOrder }, true, ...covered);
  const inStatuses = (statuses: readonly ApplicantStatus[]): Way =>
    inFacets({ $in: statuses.map((status) => facet.status(status, filters.jobId)) });
  const isOpen = Boolean(filters.status && OPEN_STATUSES.includes(filters.status));
  const openStatuses = filters.toReview
    ? TO_REVIEW_STATUSES
    : (filters.open || filters.waitingDays) && OPEN_STATUSES;
  // The likely narrowest first. Open applications are few and recent: years of closed ones stand before them.
  const ordered = [
    ...(openStatuses && !filters.status && !filters.stage ? [inStatuses(openStatuses)] : []),
    ...(filters.jobId || isOpen ? wanted : wanted.toReversed()).map((one) => inFacets(one, one)),
    ...(reach && !filters.jobId ? [inFacets({ $in: reach.jobIds.map(facet.job) })] : []),
  ];
  const otherRanges = Object.entries(ranges).filter(([field]) => field !== order);
  const crossing = (): Way[] => {
    const { jobId, status, stage } = filters;
    const ofPlace = facetsAskedBy({ jobId, status, stage }).wanted;
    const [facets = ofPlace[0]] = wanted.filter((one) => !ofPlace.includes(one));
    const isNarrower = wanted.length > 1 || (jobId && otherRanges.length > 0);
    if (!facets || !isNarrower) return [];
    const place = { ...(jobId && { jobId }), ...(status && { status }), ...(stage && { 'stage.id': stage }) };
    return [through(CROSSING_INDEX, { facets, ...place, ...ranges }, false, facets, ...ofPlace)];
  };
  return [
    ...(sifted ? [through(SLOT_INDEX, sifted, false)] : []),
    ...crossing(),
    ...(search && !sifted ? search.leads : [])
      .slice(0, MAX_LEADS)
      .map((lead) => through(TERMS_INDEX, rangeOf(lead), false)),
    ...needs
      .filter((need) => need !== TO_REVIEW && need !== OPEN)
      .map((need) =>
        through(need.hint, { ...need.range, ...(filters.jobId && { jobId: filters.jobId }) }, false, need),
      ),
    ...otherRanges.map(([field, range]) =>
      wanted[0]
        ? through(
            listIndex(field as ListOrder, { facets: 1 }),
            { facets: wanted[0], [field]: range },
            false,
            wanted[0],
          )
        : through(listIndex(field as ListOrder), { [field]: range }, false),
    ),
    ...(ordered.length > 0 ? ordered : [through(listIndex(order), { ...inOrder }, true)]),
  ];
}
