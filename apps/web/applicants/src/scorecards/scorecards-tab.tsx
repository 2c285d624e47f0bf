import type { Applicant } from '@muster/contracts';
import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCanHire, useUser } from '@muster/web/session';
import { Loaded, Notice, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { OwnScorecard } from './own-scorecard';
import { Submitted, Summary } from './submitted';
import { useAwaited } from './use-awaited';

export const useScorecards = (
  id: string,
): ReturnType<typeof useQuery<Answer<'GET /applicants/:id/scorecards'>>> =>
  useQuery(apiQuery('GET /applicants/:id/scorecards', { params: { id } }));

export function ScorecardsTab({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const me = useUser()._id;
  const query = useScorecards(applicant._id);
  const { mine = [], others = [] } = query.data?.data ?? {};
  const awaited = useAwaited(applicant._id, [...mine, ...others]);
  return (
    <Loaded query={query} failure={t('scorecards.failed')}>
      {({ data }) => {
        const submitted = [...mine, ...others]
          .filter(({ submittedAt }) => submittedAt)
          .sort((one, other) => other.savedAt.localeCompare(one.savedAt));
        return (
          <Stack gap="4">
            {/* An interviewer cannot tell a missing card from one that is withheld. */}
            {canHire && awaited.length > 0 && (
              <Notice tone="neutral">
                {t('scorecards.awaited', { names: awaited.map(({ name }) => name) })}
              </Notice>
            )}
            <OwnScorecard
              applicant={applicant}
              scorecards={data}
              isAwaited={awaited.some(({ userId }) => userId === me)}
            />
            {data.withheld > 0 && (
              <Notice tone="info">{t('scorecards.withheld', { count: data.withheld })}</Notice>
            )}
            {submitted.length > 1 && <Summary {...data.summary} />}
            {submitted.length > 0 && <Submitted cards={submitted} />}
          </Stack>
        );
      }}
    </Loaded>
  );
}
