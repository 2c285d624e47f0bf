import { useFormat } from '@muster/web/i18n';
import { Avatar, Box, chakra, Flex, Link, Text, useNow, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';

interface ListEntryProps {
  /** The URL's parameter that opens it, and its value. */
  opens: [string, string];
  name: string;
  at?: string;
  detail: string;
  preview: string;
  isUnread?: boolean;
  /** Marks at the end of the preview's line. */
  children?: ReactNode;
}

export function ListEntry({
  opens: [param, id],
  name,
  at,
  detail,
  preview,
  isUnread,
  children,
}: ListEntryProps): ReactNode {
  const format = useFormat();
  const [params] = useUrlState();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const isOpen = params.get(param) === id;
  params.set(param, id);
  return (
    <li>
      <chakra.a
        asChild
        display="flex"
        gap="3"
        px="4"
        py="var(--row-y)"
        outlineOffset="-2px"
        position="relative"
        _hover={{ bg: 'bg.subtle' }}
        css={{ '&[aria-current]': { bg: 'accent.subtle!' } }}
      >
        <Link to={{ search: String(params) }} aria-current={isOpen || undefined}>
          <Avatar name={name} />
          <Box flex="1" minW="0">
            <Flex align="baseline" justify="space-between" gap="2">
              <Text truncate fontWeight={isUnread ? 'semibold' : 'medium'}>
                {name}
              </Text>
              {at && (
                <chakra.time
                  dateTime={at}
                  title={format.dateTime(at)}
                  flexShrink="0"
                  fontSize="xs"
                  color="fg.muted"
                >
                  {format.calendarDate(at) === today ? format.time(at) : format.date(at)}
                </chakra.time>
              )}
            </Flex>
            <Text truncate fontSize="xs" color="fg.muted">
              {detail}
            </Text>
            <Flex align="center" gap="1.5" mt="0.5">
              <Text flex="1" truncate textStyle="detail" color={isUnread ? 'fg' : 'fg.muted'}>
                {preview}
              </Text>
              {children}
            </Flex>
          </Box>
        </Link>
      </chakra.a>
    </li>
  );
}
