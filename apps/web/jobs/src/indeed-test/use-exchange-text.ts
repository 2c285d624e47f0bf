import type { Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useStrings } from './strings';

type Exchange = Pick<
  Answer<'POST /indeed/test-application'>['result'],
  'status' | 'failure' | 'responseTime'
>;

/** What came of a request, in a line. */
export function useExchangeText(): (exchange: Exchange) => string {
  const t = useStrings();
  const format = useFormat();
  return ({ status = 0, failure, responseTime }) =>
    failure ? t(`noAnswer.${failure}`) : t('answered', { status, ms: format.number(responseTime) });
}
