import type { Conversation, Message } from '@muster/contracts';
import { api, apiPages, keepPreviousData, refreshAfter, useInfiniteQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, EmptyState, Flex, Loaded, Notice, Stack, Text } from '@muster/web/ui';
import { MessagesSquare } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { ADDRESS_REFRESH_MS, useChange } from '../queries';
import { useStrings } from '../strings';
import { Composer } from '../writing/composer';
import { Bubble } from './bubble';

const topicOf = (message?: Message): string | undefined =>
  message?.subject.replace(/^((re|aw|rv|réf)\s?:\s*)+/i, '');

function Bubbles({ messages, conversation }: { messages: Message[]; conversation: Conversation }): ReactNode {
  const format = useFormat();
  return messages.map((message, index) => {
    const before = messages[index - 1];
    const day = format.calendarDate(message.createdAt);
    return (
      <Fragment key={message._id}>
        {(!before || format.calendarDate(before.createdAt) !== day) && (
          <Text textAlign="center" fontSize="xs" fontWeight="medium" color="fg.muted">
            {format.longDate(day)}
          </Text>
        )}
        <Bubble
          message={message}
          applicant={conversation}
          showsSubject={topicOf(message) !== topicOf(before)}
        />
      </Fragment>
    );
  });
}

/** Only once the messages are on a screen that someone can see. */
function useMarkAsRead({ applicantId, unread, last }: Conversation, isShown: boolean): void {
  useEffect(() => {
    if (!unread || !isShown) return;
    function mark(): void {
      if (document.hidden) return;
      api('PUT /conversations/:applicantId', { params: { applicantId }, body: { isRead: true } }).then(
        () => refreshAfter('message.conversation-changed'),
        // It stays unread, which loses nothing.
        () => undefined,
      );
    }
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [applicantId, unread, last?.at, isShown]);
}

function Foot({ conversation, onSent }: { conversation: Conversation; onSent(): void }): ReactNode {
  const t = useStrings();
  const { change, isBusy } = useChange();
  const { applicantId, isBlocked, email } = conversation;
  const unblock = (): void =>
    change(() =>
      api('PUT /conversations/:applicantId', { params: { applicantId }, body: { isBlocked: false } }),
    );
  if (isBlocked)
    return (
      <Notice
        tone="neutral"
        actions={
          <Button busy={isBusy} onClick={unblock}>
            {t('thread.unblock')}
          </Button>
        }
      >
        {t('thread.blocked')}
      </Notice>
    );
  if (!email) return <Notice tone="warning">{t('thread.noAddress')}</Notice>;
  return <Composer conversation={conversation} onSent={onSent} />;
}

/** Fills a flex column. Give it the applicant's id as its key. */
export function Thread({ conversation }: { conversation: Conversation }): ReactNode {
  const t = useStrings();
  const { applicantId, applicantName: name, clearedAt } = conversation;
  // Clearing again hides what was brought back.
  const [revealed, setRevealed] = useState<string>();
  const cleared = clearedAt !== undefined && revealed === clearedAt;
  const scroller = useRef<HTMLDivElement>(null);
  const messages = useInfiniteQuery({
    ...apiPages('GET /conversations/:applicantId/messages', { params: { applicantId }, query: { cleared } }),
    placeholderData: keepPreviousData,
    refetchInterval: ADDRESS_REFRESH_MS,
  });
  useMarkAsRead(conversation, messages.isSuccess);

  return (
    <>
      {/* A reversed column starts at its end, and stays in place when earlier messages are added. */}
      <Flex
        ref={scroller}
        role="log"
        aria-label={t('thread.label', { name })}
        tabIndex={0}
        direction="column-reverse"
        flex="auto"
        minH="0"
        overflowY="auto"
        position="relative"
        outlineOffset="-2px"
      >
        <Loaded query={messages} failure={t('thread.failed')}>
          {({ rows }) => (
            <Stack gap="4" p={{ base: '3', md: '5' }} my={rows.length === 0 ? 'auto' : undefined}>
              {messages.hasNextPage ? (
                <Button
                  alignSelf="center"
                  busy={messages.isFetchingNextPage}
                  onClick={() => void messages.fetchNextPage()}
                >
                  {t('thread.earlier')}
                </Button>
              ) : (
                clearedAt &&
                !cleared && (
                  <Button variant="ghost" alignSelf="center" onClick={() => setRevealed(clearedAt)}>
                    {t('thread.showCleared')}
                  </Button>
                )
              )}
              {rows.length === 0 && (
                <EmptyState
                  icon={<MessagesSquare />}
                  title={t('thread.empty')}
                  description={t('thread.emptyAdvice')}
                />
              )}
              <Bubbles messages={rows.toReversed()} conversation={conversation} />
            </Stack>
          )}
        </Loaded>
      </Flex>
      <Box px={{ base: '3', md: '5' }} pt="2" pb={{ base: '3', md: '4' }}>
        <Foot conversation={conversation} onSent={() => scroller.current?.scrollTo({ top: 0 })} />
      </Box>
    </>
  );
}
