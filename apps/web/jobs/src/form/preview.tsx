import { api, useQuery } from '@muster/web/api';
import { Card, chakra, Loaded, RowsSkeleton } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { isSound } from '../questions/question-values';
import { useStrings } from '../strings';
import { toBody, type JobValues } from './job-values';

/** The public page itself, drawn by the server from the unsaved fields. */
export function Preview({ values }: { values: JobValues }): ReactNode {
  const t = useStrings();
  // What candidates never see, or is half written, must not stand in the way.
  const { aiCriteria, thresholds, pipeline, hiringTeam, ...body } = toBody({
    ...values,
    screeningQuestions: values.screeningQuestions.filter(isSound),
  });
  const preview = useQuery({
    queryKey: ['POST /jobs/preview', body],
    queryFn: () => api('POST /jobs/preview', { body }),
    staleTime: Infinity,
    gcTime: 0,
  });

  return (
    <Card flush>
      <Loaded query={preview} failure={t('preview.failed')} skeleton={<RowsSkeleton rows={8} />}>
        {({ data }) => (
          <chakra.iframe
            title={t('preview.title')}
            src={data.path}
            display="block"
            w="full"
            h="max(26rem, 100dvh - 17rem)"
          />
        )}
      </Loaded>
    </Card>
  );
}
