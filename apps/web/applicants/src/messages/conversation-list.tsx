import type { Conversation } from '@muster/contracts';
import type { ConversationView } from '@muster/contracts/plain';
import { apiPages, keepPreviousData, useInfiniteQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Center, chakra, EmptyState, List, Loaded, LoadMore } from '@muster/web/ui';
import { Ban, CircleAlert, Clock, MessagesSquare, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListEntry } from './list-entry';
import { useStrings } from './strings';

function Mark({
  icon: Icon,
  label,
  color = 'fg.muted',
}: {
  icon: LucideIcon;
  label: string;
  color?: string;
}): ReactNode {
  return (
    <Box color={color} title={label}>
      <Icon role="img" aria-label={label} />
    </Box>
  );
}

function Entry({ conversation }: { conversation: Conversation }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { applicantId, applicantName, jobTitle, last, unread, failed, scheduled, isBlocked } = conversation;
  const preview = last?.direction === 'out' ? t('list.ours', { text: last.preview }) : last?.preview;
  return (
    <ListEntry
      opens={['applicant', applicantId]}
      name={applicantName}
      at={last?.at}
      detail={jobTitle}
      preview={preview ?? t('thread.empty')}
      isUnread={unread > 0}
    >
      {isBlocked && <Mark icon={Ban} label={t('views.blocked')} />}
      {scheduled > 0 && <Mark icon={Clock} label={t('views.scheduled')} />}
      {failed > 0 && <Mark icon={CircleAlert} label={t('views.failed')} color="fg.error" />}
      {unread > 0 && (
        <Center
          minW="5"
          h="5"
          px="1.5"
          borderRadius="full"
          bg="accent.solid"
          color="accent.contrast"
          fontSize="xs"
          fontWeight="medium"
        >
          <span aria-hidden>{format.number(unread)}</span>
          <chakra.span srOnly>{t('list.unread', { number: unread })}</chakra.span>
        </Center>
      )}
    </ListEntry>
  );
}

export function ConversationList({ view, search }: { view: ConversationView; search: string }): ReactNode {
  const t = useStrings();
  const conversations = useInfiniteQuery({
    ...apiPages('GET /conversations', { query: { view, search: search.trim() || undefined } }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={conversations} failure={t('list.failed')}>
      {({ rows }) =>
        rows.length > 0 ? (
          <>
            <List aria-label={t('list.label')}>
              {rows.map((conversation) => (
                <Entry key={conversation.applicantId} conversation={conversation} />
              ))}
            </List>
            {conversations.hasNextPage && <LoadMore query={conversations} failure={t('list.failed')} />}
          </>
        ) : search ? (
          <EmptyState role="status" icon={<SearchX />} title={t('list.noMatch')} />
        ) : view === 'active' || view === 'all' ? (
          <EmptyState icon={<MessagesSquare />} title={t('list.none')} description={t('list.noneAdvice')} />
        ) : (
          <EmptyState icon={<MessagesSquare />} title={t('list.noneHere')} />
        )
      }
    </Loaded>
  );
}
