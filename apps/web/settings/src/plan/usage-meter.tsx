import type { Usage } from '@muster/contracts';
import { UNLIMITED } from '@muster/contracts/plain';
import { Badge, Box, Flex, ProgressBar, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function UsageMeter({
  kind,
  used,
  limit,
}: {
  kind: keyof Usage;
  used: number;
  limit: number;
}): ReactNode {
  const t = useStrings();
  const isLimited = limit !== UNLIMITED;
  const isFull = isLimited && used >= limit;

  return (
    <Stack role="group" aria-label={t(`plan.usage.${kind}.label`)} gap="1.5" textStyle="detail">
      <Flex align="center" wrap="wrap" columnGap="2" minH="22px">
        <Text fontWeight="medium">{t(`plan.usage.${kind}.label`)}</Text>
        {isFull && <Badge tone="warning">{t(used > limit ? 'plan.overLimit' : 'plan.atLimit')}</Badge>}
        <Box ms="auto" color="fg.muted">
          {isLimited ? t('plan.usedOf', { used, limit }) : t('plan.usedOfUnlimited', { used })}
        </Box>
      </Flex>
      {isLimited && <ProgressBar done={used} total={limit} colorPalette={isFull ? 'orange' : 'accent'} />}
      <Text fontSize="xs" color="fg.muted">
        {t(`plan.usage.${kind}.rule`)}
      </Text>
    </Stack>
  );
}
