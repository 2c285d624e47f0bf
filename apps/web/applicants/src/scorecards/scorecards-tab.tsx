import type { Applicant } from '@muster/contracts';
import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { Loaded, Notice, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { Awaited } from './awaited';
import { OwnScorecard } from './own-scorecard';
import { Submitted, Summary } from './submitted';

export const useScorecards = (
  id: string,
): ReturnType<typeof useQuery<Answer<'GET /applicants/:id/scorecards'>>> =>
  useQuery(apiQuery('GET /applicants/:id/scorecards', { params: { id } }));

export function ScorecardsTab({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  return (
    <Loaded query={useScorecards(applicant._id)} failure={t('scorecards.failed')}>
      {({ data }) => {
        const submitted = [...data.mine, ...data.others]
          .filter(({ submittedAt }) => submittedAt)
          .sort((one, other) => other.savedAt.localeCompare(one.savedAt));
        return (
          <Stack gap="4">
            {canHire && <Awaited applicantId={applicant._id} cards={submitted} />}
            <OwnScorecard applicant={applicant} scorecards={data} />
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
