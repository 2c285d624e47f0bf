import type { PublicJob } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { hasOptions, YES_NO_VALUES, type QuestionValues } from './questions/question-values';
import { useStrings } from './strings';

interface JobWords {
  place(job: PublicJob): string;
  pay(job: Pick<PublicJob, 'salary'>): string;
  /** Its type, whether it is required, its options and its knock-outs. */
  question(question: QuestionValues): string[];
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

    question({ type, required, options, knockOut }) {
      const answers =
        type === 'yes_no'
          ? YES_NO_VALUES.map((value) => ({ value, label: t(`questions.answer.${value}`) }))
          : options;
      const bound = (side: 'min' | 'max'): string =>
        knockOut[side] &&
        (type === 'date'
          ? t(`questions.beyond.date.${side}`, { bound: format.longDate(knockOut[side]) })
          : t(`questions.beyond.number.${side}`, { bound: format.number(Number(knockOut[side])) }));
      const knockOuts = [
        ...answers
          .filter(({ value }) => knockOut.options.includes(value))
          .map(({ label }) => t('questions.quoted', { label })),
        bound('min'),
        bound('max'),
      ].filter(Boolean);
      return [
        t(`questions.types.${type}`),
        t(required ? 'questions.required' : 'questions.optional'),
        hasOptions(type) ? options.map(({ label }) => label).join(' / ') : '',
        knockOuts.length > 0 ? t('questions.knockOuts', { answers: knockOuts.join(', ') }) : '',
      ].filter(Boolean);
    },
  };
}
