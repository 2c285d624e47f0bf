import type { NewsKind, Notification, NotificationEntry } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, Center, Flex, IconButton, Text, TextLink, TimeAgo } from '@muster/web/ui';
import {
  ArrowRightLeft,
  AtSign,
  CalendarCheck,
  CalendarX,
  ClipboardPen,
  Inbox,
  MailX,
  MessageSquare,
  MessageSquareX,
  ShieldUser,
  UserPlus,
  Workflow,
} from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStrings } from './strings';

const ICONS: Record<NewsKind, ReactNode> = {
  applicant: <UserPlus />,
  booking: <CalendarCheck />,
  status: <ArrowRightLeft />,
  mention: <AtSign />,
  reply: <MessageSquare />,
  scorecard: <ClipboardPen />,
  concern: <CalendarX />,
  'mail-failed': <MailX />,
  'workflow-failed': <Workflow />,
  tray: <Inbox />,
  'sms-failed': <MessageSquareX />,
  'privacy-request': <ShieldUser />,
};

const FAILURES: NewsKind[] = ['concern', 'mail-failed', 'workflow-failed', 'sms-failed'];

interface NotificationRowProps {
  notification: Notification;
  onRead(): void;
  onLeave(): void;
}

export function NotificationRow({ notification, onRead, onLeave }: NotificationRowProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const row = useRef<HTMLDivElement>(null);
  const { kind, count, entries, jobTitle, status, link, isRead, at } = notification;
  const [latest] = entries;

  const headline = t(`kinds.${kind}.${count === 1 ? 'one' : 'many'}`, {
    total: count,
    name: latest?.applicantName ?? '',
    author: latest?.author ?? '',
    status: status ? common(`applicantStatus.${status}`) : '',
  });
  const detailOf = ({ startTime, concern, excerpt }: NotificationEntry): string | undefined =>
    concern ? t(`concerns.${concern}`) : startTime ? format.dateTime(startTime) : excerpt;

  function open(): void {
    if (!isRead) onRead();
    onLeave();
  }

  function markRead(): void {
    // The button is about to go, and would take the focus with it.
    row.current?.querySelector('a')?.focus();
    onRead();
  }

  return (
    <Flex
      as="li"
      ref={row}
      position="relative"
      gap="3"
      ps="4"
      pe="2"
      py="2.5"
      textStyle="detail"
      _hover={{ bg: 'bg.subtle' }}
    >
      <Center
        colorPalette={isRead ? 'gray' : FAILURES.includes(kind) ? 'red' : 'accent'}
        boxSize="7"
        flexShrink="0"
        borderRadius="full"
        bg="colorPalette.subtle"
        color="colorPalette.fg"
      >
        {ICONS[kind]}
      </Center>
      <Box flex="1" minW="0" color="fg.muted" overflowWrap="anywhere">
        <TextLink
          to={link}
          onClick={open}
          color={isRead ? 'fg.muted' : 'fg'}
          fontWeight={isRead ? 'normal' : 'semibold'}
          _after={{ content: '""', position: 'absolute', inset: '0' }}
        >
          {headline}
        </TextLink>
        {count === 1
          ? latest && <Text lineClamp="2">{detailOf(latest)}</Text>
          : entries.map((entry, index) => (
              <Flex key={index} align="center" gap="2" minH="6">
                <TextLink
                  to={entry.link}
                  onClick={onLeave}
                  position="relative"
                  flexShrink="0"
                  maxW="70%"
                  lineHeight="24px"
                  truncate
                >
                  {entry.applicantName}
                </TextLink>
                <Text truncate>{detailOf(entry)}</Text>
              </Flex>
            ))}
        {latest && count > entries.length && <Text>{t('more', { total: count - entries.length })}</Text>}
        <Flex gap="3" mt="0.5" justify="space-between" fontSize="xs">
          {jobTitle && <Text truncate>{jobTitle}</Text>}
          <Text flexShrink="0">
            <TimeAgo instant={at} />
          </Text>
        </Flex>
      </Box>
      <Box w="8" flexShrink="0">
        {!isRead && (
          <IconButton label={t('markOne', { headline })} onClick={markRead}>
            <Box boxSize="2" borderRadius="full" bg="accent.solid" />
          </IconButton>
        )}
      </Box>
    </Flex>
  );
}
