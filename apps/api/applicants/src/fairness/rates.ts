import type { Estimate, GroupFigures } from '@muster/contracts';

export interface Outcomes {
  applicants: number;
  selected: number;
}

/** Of the normal distribution, for 95%. */
const Z = 1.96;

const shareOf = ({ selected, applicants }: Outcomes): number => selected / applicants;

/** With Wilson's interval, which holds for small groups and for rates of 0 and 1. */
export function rateOf(outcomes: Outcomes): Estimate {
  const { applicants, selected } = outcomes;
  const weight = applicants + Z ** 2;
  const centre = (selected + Z ** 2 / 2) / weight;
  const reach = (Z * Math.sqrt((selected * (applicants - selected)) / applicants + Z ** 2 / 4)) / weight;
  return {
    value: shareOf(outcomes),
    low: selected === 0 ? 0 : centre - reach,
    high: selected === applicants ? 1 : centre + reach,
  };
}

/** With Katz's interval. That takes a logarithm, so half a person stands in for nobody. */
export function impactRatioOf(group: Outcomes, highest: Outcomes): Estimate {
  const stead = { ...group, selected: group.selected || 0.5 };
  const variance = ({ selected, applicants }: Outcomes): number => 1 / selected - 1 / applicants;
  const spread = Math.exp(Z * Math.sqrt(variance(stead) + variance(highest)));
  const value = shareOf(group) / shareOf(highest);
  return { value, low: value / spread, high: (shareOf(stead) / shareOf(highest)) * spread };
}

/** In whole numbers, since exactly four-fifths must not fall short by a rounding error. */
const isBelowFourFifths = (group: Outcomes, highest: Outcomes): boolean =>
  5 * group.selected * highest.applicants < 4 * highest.selected * group.applicants;

/** The figures of groups that are compared with each other, in their order. */
export function compare(groups: Outcomes[]): GroupFigures[] {
  const total = groups.reduce((sum, { applicants }) => sum + applicants, 0);
  const compared = groups.filter(({ applicants }) => applicants * 50 >= total);
  const [first] = compared.toSorted((a, b) => shareOf(b) - shareOf(a) || b.applicants - a.applicants);
  const highest = compared.length > 1 && first?.selected ? first : undefined;

  return groups.map((group) => {
    const isUnderTwoPercent = !compared.includes(group);
    const figures = { ...group, rate: rateOf(group), isUnderTwoPercent, isHighest: group === highest };
    if (!highest || isUnderTwoPercent) return { ...figures, impactRatio: null, isBelowFourFifths: false };
    return {
      ...figures,
      impactRatio: group === highest ? { value: 1, low: 1, high: 1 } : impactRatioOf(group, highest),
      isBelowFourFifths: isBelowFourFifths(group, highest),
    };
  });
}
