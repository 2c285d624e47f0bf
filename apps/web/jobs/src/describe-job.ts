import type { PublicJob } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { useStrings } from './strings';

interface JobWords {
  place(job: PublicJob): string;
  pay(job: PublicJob): string;
}

/** Each gives an empty text for a job that does not say. */
export function useJobWords(): JobWords {
  const t = useStrings();
  const format = useFormat();
  return {
    place({ location }) {
      if (!location) return '';
      const town = [location.city, location.state].filter(Boolean).join(', ');
      const workType = t(`workType.${location.type}`);
      return town && location.type !== 'onsite'
        ? t('placeAndWorkType', { town, workType })
        : town || workType;
    },

    pay({ salary }) {
      if (!salary) return '';
      const [min, max] = [salary.min, salary.max].map((amount) =>
        amount === undefined ? undefined : format.money(amount, salary.currency),
      );
      const period = t(`pay.per.${salary.type}`);
      if (min && max)
        return min === max ? t('pay.exact', { min, period }) : t('pay.range', { min, max, period });
      if (min) return t('pay.from', { min, period });
      return max ? t('pay.upTo', { max, period }) : '';
    },
  };
}
