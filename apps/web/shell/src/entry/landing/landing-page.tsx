import { useReturnState } from '@muster/web/host';
import { Box, Card, DocumentTitle, Flex, Grid, LinkButton, Stack, Text } from '@muster/web/ui';
import { CalendarCheck, ListChecks, Send, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useSignUpClosed } from '../use-sign-up-closed';
import { Faq } from './faq';
import { Hero } from './hero';
import { SitePage } from './site-page';

const STATS = ['screening', 'processing', 'matching', 'interviews'] as const;

const FEATURES = [
  { name: 'publish', Icon: Send },
  { name: 'review', Icon: ListChecks },
  { name: 'interview', Icon: CalendarCheck },
  { name: 'team', Icon: Users },
] as const;

const columns = (count: number): string => `repeat(${count}, minmax(0, 1fr))`;

function Stats(): ReactNode {
  const t = useStrings();
  return (
    <Grid as="ul" gap="4" templateColumns={{ base: columns(1), sm: columns(2), lg: columns(4) }}>
      {STATS.map((stat) => (
        <Card as="li" key={stat}>
          <Text textStyle="title" color="accent.fg">
            {t(`landing.stats.${stat}.value`)}
          </Text>
          <Text fontWeight="medium">{t(`landing.stats.${stat}.label`)}</Text>
          <Text mt="2" textStyle="detail" color="fg.muted">
            {t(`landing.stats.${stat}.text`)}
          </Text>
        </Card>
      ))}
    </Grid>
  );
}

function Features(): ReactNode {
  const t = useStrings();
  return (
    <Grid gap="4" templateColumns={{ base: columns(1), md: columns(2) }}>
      {FEATURES.map(({ name, Icon }) => (
        <Card key={name}>
          <Flex align="center" gap="2.5" _icon={{ color: 'accent.fg' }}>
            <Icon />
            <Text as="h3" textStyle="heading">
              {t(`landing.features.${name}.title`)}
            </Text>
          </Flex>
          <Text mt="1.5" lineHeight="1.6" color="fg.muted">
            {t(`landing.features.${name}.text`)}
          </Text>
        </Card>
      ))}
    </Grid>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack as="section" gap="5">
      <Text as="h2" textStyle="title">
        {title}
      </Text>
      {children}
    </Stack>
  );
}

function CallToAction(): ReactNode {
  const t = useStrings();
  const returnState = useReturnState();
  const state = useSignUpClosed() ? 'closed' : 'open';
  return (
    <Flex
      as="section"
      align="center"
      justify="space-between"
      wrap="wrap"
      gap="5"
      p={{ base: '5', md: '8' }}
      borderWidth="1px"
      borderColor="accent.muted"
      borderRadius="l3"
      bg="accent.subtle"
    >
      <Box>
        <Text as="h2" textStyle="title">
          {t(`landing.action.${state}.title`)}
        </Text>
        <Text mt="1" color="fg.muted">
          {t(`landing.action.${state}.text`)}
        </Text>
      </Box>
      <LinkButton to={state === 'open' ? '/signup' : '/login'} state={returnState} variant="solid" size="md">
        {t(`landing.action.${state}.button`)}
      </LinkButton>
    </Flex>
  );
}

export function LandingPage(): ReactNode {
  const t = useStrings();
  return (
    <SitePage>
      <DocumentTitle title={t('landing.tagline')} />
      <Stack gap={{ base: '12', md: '16' }}>
        <Hero />
        <Stats />
        <Part title={t('landing.features.title')}>
          <Features />
        </Part>
        <Part title={t('landing.faq.title')}>
          <Faq />
        </Part>
        <CallToAction />
      </Stack>
    </SitePage>
  );
}
