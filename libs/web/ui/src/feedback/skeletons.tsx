import { Box, chakra, Flex, Skeleton, Spinner, Stack } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { Card } from '../layout/card';
import { PAGE } from '../layout/page';

function Loading({ children }: { children: ReactNode }): ReactNode {
  const t = useCommonStrings();
  return (
    <Box role="status" aria-busy>
      <chakra.span srOnly>{t('loading')}</chakra.span>
      {children}
    </Box>
  );
}

const LINE_WIDTHS = ['36%', '28%', '42%'];

export function RowsSkeleton({ rows = 5 }: { rows?: number }): ReactNode {
  return (
    <Loading>
      {Array.from({ length: rows }, (_, row) => (
        <Flex key={row} align="center" gap="3" h="14" px="4">
          <Skeleton boxSize="7" borderRadius="full" />
          <Stack flex="1">
            <Skeleton h="3" w={LINE_WIDTHS[row % LINE_WIDTHS.length]} />
            <Skeleton h="2.5" w="20%" />
          </Stack>
          <Skeleton h="5" w="16" />
        </Flex>
      ))}
    </Loading>
  );
}

export function PageSkeleton(): ReactNode {
  return (
    <Stack {...PAGE}>
      <Skeleton h="8" w="56" />
      <Card flush>
        <RowsSkeleton rows={8} />
      </Card>
    </Stack>
  );
}

export function PageSpinner(): ReactNode {
  return (
    <Loading>
      <Spinner color="fg.subtle" animation="spin 0.7s linear infinite, fade-in 1s ease-in" />
    </Loading>
  );
}
