import type { Job, JobBoard } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import {
  Box,
  Card,
  Checkbox,
  Flex,
  Grid,
  Loaded,
  Notice,
  RowsSkeleton,
  Stack,
  SwitchField,
  Text,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { isPaidFor } from '../distribution/paid';
import { useStrings as useDistributionStrings } from '../distribution/strings';
import { useStrings } from '../strings';
import { isChosen, lacksAccountId, withBoard } from './board-choice';
import type { JobValues } from './job-values';

export function DistributionCard({ job }: { job?: Job }): ReactNode {
  const t = useStrings();
  const words = useDistributionStrings();
  const boards = useQuery(apiQuery('GET /job-distribution/boards'));
  const { control } = useFormContext<JobValues>();
  const { value: choice, onChange } = useController({ control, name: 'distribution' }).field;

  const wasChosen = (id: string): boolean =>
    Boolean(job?.postings?.some((posting) => posting.board === id && posting.isChosen));
  // A new job reaches a marketplace through the form's main button.
  const isOffered = ({ id, kind, isAvailable }: JobBoard): boolean =>
    kind !== 'marketplace' || (job !== undefined && (isAvailable || wasChosen(id)));
  const ending = job?.postings?.find(
    (posting) => isPaidFor(posting) && posting.isChosen && !choice.jobBoards.includes(posting.board),
  );

  return (
    <Card title={t('fields.distribution')}>
      <Stack gap="4">
        <Text textStyle="detail" color="fg.muted">
          {t('boards.about')}
        </Text>
        <Loaded query={boards} failure={t('boards.failed')} skeleton={<RowsSkeleton rows={3} />}>
          {({ data }) => (
            <Grid
              role="group"
              aria-label={t('boards.legend')}
              templateColumns="repeat(auto-fill, minmax(13rem, 1fr))"
              columnGap="4"
              rowGap="1.5"
            >
              {data.filter(isOffered).map((board) => (
                <Flex key={board.id} align="center" columnGap="2" minW="0">
                  <Checkbox
                    label={board.name}
                    overflowWrap="anywhere"
                    checked={isChosen(choice, board)}
                    onChange={(isWanted) => onChange(withBoard(choice, board, isWanted))}
                  />
                  <Box flexShrink="0" fontSize="xs" color="fg.muted">
                    {lacksAccountId(board)
                      ? t('boards.needsId')
                      : words(board.isConnected ? 'boards.connected' : `kind.${board.kind}`)}
                  </Box>
                </Flex>
              ))}
            </Grid>
          )}
        </Loaded>
        {ending && (
          <Notice tone="warning" role="status">
            {t('boards.endsPaid', { board: ending.siteName })}
          </Notice>
        )}
        <SwitchField
          label={t('boards.easyApply')}
          hint={t('boards.easyApplyHint')}
          value={choice.easyApply}
          onChange={(easyApply) => onChange({ ...choice, easyApply })}
        />
      </Stack>
    </Card>
  );
}
