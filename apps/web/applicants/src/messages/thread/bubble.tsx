import type { Message } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Stack, Text } from '@muster/web/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { DeliveryNotice, DeliveryStatus } from './delivery';
import { MailBody } from './mail-body';

interface BubbleProps {
  message: Message;
  applicant: { applicantName: string; email: string };
  /** False where it only repeats the one before. */
  showsSubject: boolean;
}

export function Bubble({ message, applicant, showsSubject }: BubbleProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { direction, origin, author, subject, address, status, createdAt, hasInvitation } = message;
  const isOurs = direction === 'out';
  const isByMachine = origin === 'automatic' || origin === 'workflow' || origin === 'auto-reply';
  // Mail gets forwarded, so the answer may be someone else's.
  const isFromElsewhere = !isOurs && address && address.toLowerCase() !== applicant.email.toLowerCase();

  return (
    <Stack
      as="article"
      gap="1"
      align={isOurs ? 'end' : 'start'}
      alignSelf={isOurs ? 'end' : 'start'}
      maxW="min(40rem, 92%)"
    >
      <Flex
        align="center"
        justify={isOurs ? 'end' : 'start'}
        wrap="wrap"
        columnGap="2"
        px="1"
        fontSize="xs"
        color="fg.muted"
        overflowWrap="anywhere"
      >
        <chakra.bdi color="fg" fontWeight="medium" _empty={{ display: 'none' }}>
          {isOurs ? author?.name : applicant.applicantName}
        </chakra.bdi>
        {origin !== 'member' && origin !== 'mail' && <span>{t(`origins.${origin}`)}</span>}
        {isFromElsewhere && <span>{t('mail.from', { address })}</span>}
        <time dateTime={createdAt} title={format.dateTime(createdAt)}>
          {format.time(createdAt)}
        </time>
        <DeliveryStatus message={message} />
      </Flex>
      <Box
        maxW="full"
        px="3.5"
        py={isByMachine ? '1.5' : '2.5'}
        borderWidth="1px"
        borderStyle={status === 'scheduled' || status === 'cancelled' ? 'dashed' : undefined}
        borderColor={isOurs && !isByMachine ? 'accent.muted' : 'border'}
        borderRadius="l3"
        bg={isByMachine || status === 'cancelled' ? undefined : isOurs ? 'accent.subtle' : 'bg.muted'}
        color={status === 'cancelled' ? 'fg.muted' : undefined}
      >
        {isByMachine ? (
          <details>
            <chakra.summary py="0.5" textStyle="detail" color="fg.muted" cursor="pointer" dir="auto">
              {subject || t('mail.noSubject')}
            </chakra.summary>
            <Box py="2">
              <MailBody mail={message} />
              {hasInvitation && (
                <Flex align="center" gap="1.5" mt="2" fontSize="xs" color="fg.muted">
                  <CalendarDays />
                  {t('mail.invitation')}
                </Flex>
              )}
            </Box>
          </details>
        ) : (
          <>
            {showsSubject && subject && (
              <Text mb="1" fontWeight="semibold" dir="auto">
                {subject}
              </Text>
            )}
            <MailBody mail={message} />
          </>
        )}
      </Box>
      <DeliveryNotice message={message} />
    </Stack>
  );
}
