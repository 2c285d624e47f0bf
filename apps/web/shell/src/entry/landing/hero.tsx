import { useReturnState } from '@muster/web/host';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Card, Flex, Grid, LinkButton, List, ListRow, Notice, Text } from '@muster/web/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useSignUpClosed } from '../use-sign-up-closed';

const POINTS = ['resumes', 'evidence', 'thresholds', 'roles', 'languages'] as const;

/** Someone who followed a link from a mail is here only to sign in. */
const takeFocus = (link: HTMLElement | null): void => link?.focus();

export function Hero(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const returnState = useReturnState();
  const isClosed = useSignUpClosed();
  const signInLeads = isClosed || returnState.returnTo !== undefined;
  return (
    <Grid
      alignItems="center"
      gap={{ base: '10', lg: '16' }}
      pt={{ base: '8', md: '16' }}
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}
    >
      <Box>
        <Text
          as="h1"
          fontSize={{ base: '3xl', md: '5xl' }}
          lineHeight="1.1"
          fontWeight="semibold"
          letterSpacing="-0.035em"
          textWrap="balance"
        >
          {t('landing.title')}
        </Text>
        <Text mt="5" maxW="lg" fontSize="md" lineHeight="1.6" color="fg.muted">
          {t('landing.lead')}
        </Text>
        {returnState.returnTo && (
          <Notice tone="info" mt="6" maxW="lg">
            {t('landing.signInFirst')}
          </Notice>
        )}
        <Flex mt="7" gap="3">
          {!isClosed && (
            <LinkButton to="/signup" variant={signInLeads ? 'outline' : 'solid'} size="md">
              {t('signUp.link')}
            </LinkButton>
          )}
          <LinkButton
            to="/login"
            state={returnState}
            ref={returnState.returnTo ? takeFocus : undefined}
            variant={signInLeads ? 'solid' : 'outline'}
            size="md"
          >
            {common('signIn.submit')}
          </LinkButton>
        </Flex>
        {isClosed && (
          <Text mt="4" maxW="lg" textStyle="detail" color="fg.muted">
            {t('signUp.closed')}
          </Text>
        )}
      </Box>
      <Card flush>
        <List>
          {POINTS.map((point) => (
            <ListRow key={point} py="3.5" _icon={{ color: 'accent.fg' }}>
              <Check />
              {t(`landing.points.${point}`)}
            </ListRow>
          ))}
        </List>
      </Card>
    </Grid>
  );
}
