import { useReturnState } from '@muster/web/host';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Card, Flex, Grid, LinkButton, Logo, Notice, Text } from '@muster/web/ui';
import { CalendarCheck, ListChecks, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const STEPS = [
  { name: 'publish', Icon: Send },
  { name: 'review', Icon: ListChecks },
  { name: 'interview', Icon: CalendarCheck },
] as const;

export function WelcomePage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const returnState = useReturnState();
  return (
    <Flex
      as="main"
      direction="column"
      align="center"
      justify="center"
      minH="100dvh"
      px="4"
      py="12"
      bg="bg.canvas"
    >
      <Flex align="center" gap="2.5" fontSize="lg" fontWeight="semibold">
        <Logo size="8" />
        {common('product')}
      </Flex>
      <Text
        as="h1"
        mt="8"
        maxW="2xl"
        fontSize={{ base: '3xl', md: '5xl' }}
        lineHeight="1.1"
        fontWeight="semibold"
        letterSpacing="-0.035em"
        textAlign="center"
        textWrap="balance"
      >
        {t('welcome.title')}
      </Text>
      <Text mt="4" maxW="lg" fontSize="md" color="fg.muted" textAlign="center" textWrap="balance">
        {t('welcome.lead')}
      </Text>
      {returnState.returnTo && (
        <Notice tone="info" mt="6">
          {t('welcome.signInFirst')}
        </Notice>
      )}
      <Flex mt="7" gap="3">
        <LinkButton to="/signup" variant={returnState.returnTo ? 'outline' : 'solid'} size="md">
          {t('signUp.link')}
        </LinkButton>
        <LinkButton
          to="/login"
          state={returnState}
          variant={returnState.returnTo ? 'solid' : 'outline'}
          size="md"
        >
          {common('signIn.submit')}
        </LinkButton>
      </Flex>
      <Grid mt="14" gap="4" maxW="4xl" templateColumns={{ md: 'repeat(3, 1fr)' }}>
        {STEPS.map(({ name, Icon }) => (
          <Card key={name}>
            <Box color="accent.fg">
              <Icon />
            </Box>
            <Text as="h2" mt="3" textStyle="heading">
              {t(`welcome.${name}.title`)}
            </Text>
            <Text mt="1" color="fg.muted">
              {t(`welcome.${name}.text`)}
            </Text>
          </Card>
        ))}
      </Grid>
    </Flex>
  );
}
