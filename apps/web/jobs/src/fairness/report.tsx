import type { FairnessReport } from '@muster/contracts';
import { SMALLEST_GROUP } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Card, EmptyState, Facts, Stack, Tabs, Text } from '@muster/web/ui';
import { EyeOff, Scale, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { BreakdownCard, DIMENSIONS } from './breakdown-card';
import { useStrings } from './strings';

type Measured = FairnessReport['measures'][number];

const isFlagged = ({ breakdowns }: Measured): boolean =>
  Object.values(breakdowns ?? {}).some(({ groups }) =>
    groups.some(({ figures }) => figures?.isBelowFourFifths),
  );

function Measure({ measure, breakdowns }: Measured): ReactNode {
  const t = useStrings();
  if (!breakdowns)
    return (
      <Card>
        <EmptyState
          icon={<EyeOff />}
          title={t('withheld.title')}
          description={t('withheld.text', { least: SMALLEST_GROUP })}
        />
      </Card>
    );
  return (
    <Stack gap="var(--page-gap)">
      <Text textStyle="detail" color="fg.muted">
        {t(`measures.${measure}.text`)}
      </Text>
      {DIMENSIONS.map((dimension) => (
        <BreakdownCard
          key={dimension}
          dimension={dimension}
          isScore={measure === 'score'}
          breakdown={breakdowns[dimension]}
        />
      ))}
    </Stack>
  );
}

export function Report({ report }: { report: FairnessReport }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { applicants, neverAsked, waiting, medianScore, measures } = report;
  return (
    <>
      <Card>
        <Facts
          templateColumns="repeat(auto-fit, minmax(8rem, 1fr))"
          facts={[
            { label: t('facts.applicants'), value: format.number(applicants) },
            { label: t('facts.neverAsked'), value: format.number(neverAsked) },
            { label: t('facts.waiting'), value: format.number(waiting) },
            {
              label: t('facts.median'),
              value: medianScore === null ? t('noData') : format.number(medianScore),
            },
          ]}
        />
      </Card>
      {applicants - neverAsked < SMALLEST_GROUP ? (
        <Card>
          <EmptyState
            icon={<Scale />}
            title={t('empty.title')}
            description={t('empty.text', { least: SMALLEST_GROUP })}
          />
        </Card>
      ) : (
        <Tabs
          label={t('measure')}
          param="measure"
          tabs={measures.map((measured) => ({
            id: measured.measure,
            label: (
              <>
                {t(`measures.${measured.measure}.title`)}
                {isFlagged(measured) && <TriangleAlert role="img" aria-label={t('flag')} />}
              </>
            ),
            content: <Measure {...measured} />,
          }))}
        />
      )}
    </>
  );
}
