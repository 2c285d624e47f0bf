import type { SmsProblem, SmsStatus } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { Button, LinkButton, Loaded, Notice, Text, toast, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const OF_THE_NUMBER: (SmsProblem | null)[] = ['no-phone', 'invalid-phone', 'refused-number', 'undelivered'];
const BEYOND_TESTING: (SmsProblem | null)[] = [
  'not-configured',
  'no-phone',
  'invalid-phone',
  'unverified',
  'capped',
];

/** Where texts go, or why they do not. It warns only someone who has asked for them. */
export function SmsState({ isWanted }: { isWanted: boolean }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  // The profile's number may have changed since.
  const query = { ...apiQuery('GET /notifications/sms'), staleTime: 0 };
  const status = useQuery(query);
  const sentenceOf = ({ problem, phone, missingSettings }: SmsStatus): string =>
    t(`sms.states.${problem ?? 'ready'}`, { phone, settings: missingSettings.join(', ') });

  const test = useMutation({
    mutationFn: () => api('POST /notifications/sms/test'),
    onSuccess(answer) {
      queryClient.setQueryData(query.queryKey, answer);
      if (answer.data.problem) toast.error(t('sms.testFailed'));
      else toast.success(t('sms.testSent', { phone: answer.data.phone }));
    },
    onError: (error) => toast.error(messageOf(error, t('sms.testFailed'))),
  });

  return (
    <Loaded
      query={status}
      failure={t('sms.failed')}
      skeleton={<Notice tone="neutral">{t('sms.checking')}</Notice>}
    >
      {({ data }) => (
        <Notice
          tone={data.problem && isWanted ? 'warning' : 'neutral'}
          actions={
            <>
              {OF_THE_NUMBER.includes(data.problem) && (
                <LinkButton to="/profile">{t('sms.openProfile')}</LinkButton>
              )}
              {!BEYOND_TESTING.includes(data.problem) && (
                <Button busy={test.isPending} onClick={() => test.mutate()}>
                  {t('sms.test')}
                </Button>
              )}
            </>
          }
        >
          <Text overflowWrap="anywhere">{sentenceOf(data)}</Text>
          {data.errorCode && <Text>{t('sms.code', { code: String(data.errorCode) })}</Text>}
        </Notice>
      )}
    </Loaded>
  );
}
