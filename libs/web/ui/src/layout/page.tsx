import { Box, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../controls/buttons';

export const PAGE = {
  gap: 'var(--page-gap)',
  w: 'full',
  maxW: '90rem',
  mx: 'auto',
  px: { base: '4', md: '8' },
  pt: '6',
  pb: '12',
} as const;

export function DocumentTitle({ title }: { title: string }): ReactNode {
  const t = useCommonStrings();
  return <title>{t('pageTitle', { title })}</title>;
}

interface PageProps {
  title: string;
  /** The browser tab's title, where it is not the heading. */
  documentTitle?: string;
  subtitle?: ReactNode;
  /** Before the title, such as an avatar. */
  leading?: ReactNode;
  badges?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** Stands across from `back`, where a long title cannot move it. */
  pager?: ReactNode;
  /** For forms, which read badly at full width. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  documentTitle = title,
  subtitle,
  leading,
  badges,
  actions,
  back,
  pager,
  narrow,
  children,
}: PageProps): ReactNode {
  return (
    <Stack {...PAGE} maxW={narrow ? '52rem' : PAGE.maxW}>
      <DocumentTitle title={documentTitle} />
      {back && (
        <Flex justify="space-between" mx="-2" my="-2.5">
          <LinkButton to={back.to} variant="ghost" px="2">
            <ArrowLeft />
            {back.label}
          </LinkButton>
          {pager}
        </Flex>
      )}
      <Flex align="center" justify="space-between" wrap="wrap" columnGap="6" rowGap="3">
        <Flex flex="1 1 auto" align="center" gap="3.5" minW="0">
          {leading}
          <Box minW="0">
            <Flex align="center" wrap="wrap" columnGap="2.5" rowGap="1">
              <Text as="h1" textStyle="title" minW="0">
                {title}
              </Text>
              {badges}
            </Flex>
            {subtitle && (
              <Text mt="0.5" color="fg.muted">
                {subtitle}
              </Text>
            )}
          </Box>
        </Flex>
        {actions && (
          <Flex gap="2" wrap="wrap" css={{ '& > :is(a, button)': { flexGrow: 1 } }}>
            {actions}
          </Flex>
        )}
      </Flex>
      {children}
    </Stack>
  );
}

/** A record's page: the work, and beside it (below, on a narrow screen) its facts. */
export function SidePanelLayout({ panel, children }: { panel: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Grid gap="5" alignItems="start" templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 21rem' }}>
      <Stack gap="4">{children}</Stack>
      {/* As tall as the work beside it, so that a card in it can stick. */}
      <Stack gap="4" alignSelf="stretch">
        {panel}
      </Stack>
    </Grid>
  );
}
