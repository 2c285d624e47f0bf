import type { FunnelStep } from '@muster/contracts';
import { NO_DEPARTMENT } from '@muster/contracts/plain';
import type { Days } from '@muster/time/days';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useRejectionReasonName, useSourceName, useStageName } from '@muster/web/ui';
import { isWholeMonth } from '../period/days';
import { useDaysText } from '../period/use-period';
import { useStrings } from '../strings';
import { UNITS, type Figure, type Unit } from './table';

export interface Words {
  t: ReturnType<typeof useStrings>;
  source(source: string): string;
  department(department: string): string;
  step(step: FunnelStep): string;
  reason: ReturnType<typeof useRejectionReasonName>;
  days(days: Days): string;
}

/** Names for a table's rows, in the reader's language. */
export function useWords(): Words {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const stageName = useStageName();
  const daysText = useDaysText();
  return {
    t,
    source: useSourceName(),
    department: (department) => (department === NO_DEPARTMENT ? t('noDepartment') : department),
    step: ({ stage, status }) => (stage ? stageName(stage) : common(`applicantStatus.${status}`)),
    reason: useRejectionReasonName(),
    days: (days) => (isWholeMonth(days) ? format.month(days.from.slice(0, 7)) : daysText(days)),
  };
}

const STYLES: Record<Unit, Intl.NumberFormatOptions> = {
  count: {},
  score: {},
  percent: { style: 'unit', unit: 'percent' },
  days: { style: 'unit', unit: 'day', unitDisplay: 'long' },
  hours: { style: 'unit', unit: 'hour' },
  dollars: {
    style: 'currency',
    currency: 'USD',
    maximumFractionDigits: 2,
    trailingZeroDisplay: 'stripIfInteger',
  },
};

export function useValueText(): (figure: Figure) => string {
  const t = useStrings();
  const { locale } = useFormat();
  return ({ column, value, doesNotApply }) => {
    if (doesNotApply) return '';
    if (value === null) return t('noData');
    const unit = UNITS[column];
    return unit === 'days' && value < 1
      ? Math.round(value * 24).toLocaleString(locale, { ...STYLES.hours, unitDisplay: 'long' })
      : value.toLocaleString(locale, { maximumFractionDigits: 1, ...STYLES[unit] });
  };
}
