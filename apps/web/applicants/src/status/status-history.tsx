import type { StatusMove } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { ApplicantStatusIcon, Box, Card, Flex, Stack, Text, useStageName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function StatusHistory({ moves }: { moves: StatusMove[] }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const format = useFormat();
  return (
    <Card title={t('status.history')}>
      <Stack as="ol" gap="3" textStyle="detail">
        {moves.toReversed().map(({ status, stage, at, by, reason, cause }, index) => (
          <Flex as="li" key={moves.length - index} gap="2.5">
            <Box pt="0.5" color="fg.subtle">
              <ApplicantStatusIcon status={status} />
            </Box>
            <Box minW="0">
              <Text fontWeight="medium">{stageName(stage)}</Text>
              <Text>{cause ? t(`status.causes.${cause.code}`, { replace: cause }) : reason}</Text>
              <Text color="fg.muted">
                {cause?.code === 'withdrew'
                  ? format.dateTime(at)
                  : t('status.byAt', { name: by?.name ?? common('product'), time: format.dateTime(at) })}
              </Text>
            </Box>
          </Flex>
        ))}
      </Stack>
    </Card>
  );
}
