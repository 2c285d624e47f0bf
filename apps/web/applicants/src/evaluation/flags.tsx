import type { Applicant } from '@muster/contracts';
import { Box, Flex, Notice, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ResumeBelow, ShowInResume } from '../highlight/highlight';
import { useStrings } from '../strings';

/** What the resume holds that was left out of the score. */
export function Flags({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const { hiddenText } = applicant.resume;
  return (
    <>
      {hiddenText.length > 0 && (
        <Notice tone="warning" title={t('flags.hidden')}>
          <Text lineClamp="6">
            <q>{hiddenText.join(' … ')}</q>
          </Text>
        </Notice>
      )}
      {applicant.aiEvaluation?.flags.map(({ description, evidence }, index) => (
        <Notice key={index} tone="warning" title={description}>
          <Flex gap="2" align="center">
            <Text flex="1" minW="0" lineClamp="2">
              {evidence[0] && <q>{evidence[0].quote}</q>}
            </Text>
            <Box my="-1.5">
              <ShowInResume applicant={applicant} target={`flags.${index}`} name={description} />
            </Box>
          </Flex>
          <ResumeBelow applicant={applicant} target={`flags.${index}`} />
        </Notice>
      ))}
    </>
  );
}
