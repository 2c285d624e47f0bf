import { Box, Grid, type GridProps } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import type { ReactNode } from 'react';

interface FactsProps extends GridProps {
  /** An empty value shows as "Not provided". */
  facts: { label: string; value: ReactNode }[];
}

export function Facts({ facts, ...rest }: FactsProps): ReactNode {
  const t = useCommonStrings();
  return (
    <Grid as="dl" gap="3" {...rest}>
      {facts.map(({ label, value }, index) => (
        <Box key={index} minW="0">
          <Box as="dt" textStyle="detail" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" whiteSpace="pre-line" color={value ? undefined : 'fg.muted'}>
            {value || t('notProvided')}
          </Box>
        </Box>
      ))}
    </Grid>
  );
}
