import type { DryRun } from '@muster/contracts';
import { WORKFLOW_LIMITS } from '@muster/contracts/plain';
import { Badge, Box, Flex, List, ListRow, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Steps } from './steps';
import { useStrings } from './strings';

export function Forecast({ result, jobId }: { result: DryRun; jobId: string | null }): ReactNode {
  const t = useStrings();
  const { matched, isComplete, applicants } = result;
  const notes = [
    t('dryRun.scope'),
    !isComplete && t('dryRun.partial', { most: WORKFLOW_LIMITS.examined }),
    matched > applicants.length && t('dryRun.newest', { shown: applicants.length }),
  ];
  return (
    <Stack gap="2">
      <div>
        <Text fontWeight="medium">{t('dryRun.matched', { count: matched })}</Text>
        <Text fontSize="xs" color="fg.muted">
          {notes.filter(Boolean).join(' ')}
        </Text>
      </div>
      {matched > 0 && (
        <List
          aria-label={t('dryRun.list')}
          tabIndex={0}
          maxH="80"
          overflowY="auto"
          borderWidth="1px"
          borderRadius="l2"
        >
          {applicants.map(({ _id, name, jobTitle, hasRun, steps }) => (
            <ListRow key={_id}>
              <Box minW="0">
                <Flex align="center" columnGap="2" wrap="wrap" mb="1" overflowWrap="anywhere">
                  <Text fontWeight="medium">{name}</Text>
                  <Text textStyle="detail" color="fg.muted">
                    {jobTitle}
                  </Text>
                  {hasRun && <Badge>{t('dryRun.hasRun')}</Badge>}
                </Flex>
                <Steps steps={steps} jobId={jobId} />
              </Box>
            </ListRow>
          ))}
        </List>
      )}
    </Stack>
  );
}
