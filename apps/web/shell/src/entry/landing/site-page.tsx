import { useCommonStrings } from '@muster/web/i18n';
import { Box, Flex, Logo, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { LanguagePicker } from '../language-picker';

const COLUMN = { w: 'full', maxW: '68rem', mx: 'auto', px: { base: '4', md: '8' } } as const;

/** The header and footer of the pages that are read rather than filled in. */
export function SitePage({ children }: { children: ReactNode }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <Flex direction="column" minH="100dvh" bg="bg.canvas">
      <Flex as="header" {...COLUMN} align="center" justify="space-between" h="16">
        <Flex align="center" gap="2.5" fontSize="md" fontWeight="semibold">
          <Logo size="7" />
          {common('product')}
        </Flex>
        <LanguagePicker />
      </Flex>
      <Box as="main" {...COLUMN} flex="1" pb="16">
        {children}
      </Box>
      <Box as="footer" borderTopWidth="1px">
        <Flex
          {...COLUMN}
          justify="space-between"
          wrap="wrap"
          columnGap="6"
          rowGap="2"
          py="5"
          textStyle="detail"
        >
          <Text color="fg.muted">{t('landing.tagline')}</Text>
          <TextLink to="/privacy-policy">{t('privacy.title')}</TextLink>
        </Flex>
      </Box>
    </Flex>
  );
}
