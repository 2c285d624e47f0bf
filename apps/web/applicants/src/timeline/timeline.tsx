import type { TimelineEntry } from '@muster/contracts';
import { apiPages, useInfiniteQuery } from '@muster/web/api';
import {
  Box,
  Button,
  Card,
  Center,
  Flex,
  Loaded,
  LoadMore,
  RowsSkeleton,
  Text,
  TimeAgo,
  useLocation,
} from '@muster/web/ui';
import { MessageSquare } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { NoteComposer } from '../notes/note-composer';
import { NoteEntry } from '../notes/note-entry';
import { useStrings } from '../strings';
import { useHappening, type HappeningEntry } from './use-happening';

const PAGE_SIZE = 20;
const CARD_ID = 'activity';

/** The thread that joins an entry's icon to the next. */
const THREAD = {
  content: '""',
  position: 'absolute',
  insetStart: '7.5px',
  top: '6',
  bottom: '1',
  borderStartWidth: '1px',
} as const;

function Row({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Flex as="li" position="relative" gap="2.5" pb="4" css={{ '&:not(:last-child)::before': THREAD }}>
      <Center h="5" color="fg.subtle">
        {icon}
      </Center>
      <Box flex="1" minW="0" overflowWrap="anywhere">
        {children}
      </Box>
    </Flex>
  );
}

function HappeningRow({ entry }: { entry: HappeningEntry }): ReactNode {
  const t = useStrings();
  const { icon, title, details, author, undoneBy } = useHappening(entry);
  return (
    <Row icon={icon}>
      <Box {...(undoneBy && { color: 'fg.muted', textDecoration: 'line-through' })}>
        <Text fontWeight="medium">{title}</Text>
        {details.filter(Boolean).map((detail, index) => (
          <Text key={index}>{detail}</Text>
        ))}
      </Box>
      <Text fontSize="xs" color="fg.muted">
        {author && `${author} · `}
        <TimeAgo instant={entry.at} />
        {undoneBy && ` · ${t('timeline.undone', { name: undoneBy })}`}
      </Text>
    </Row>
  );
}

function Entry({ entry }: { entry: TimelineEntry }): ReactNode {
  if (entry.type !== 'note') return <HappeningRow entry={entry} />;
  return (
    <Row icon={<MessageSquare />}>
      <NoteEntry note={entry.note} otherJob={entry.otherJob} />
    </Row>
  );
}

export function Timeline({ applicantId: id }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const timeline = useInfiniteQuery(
    apiPages('GET /applicants/:id/timeline', { params: { id }, query: { limit: PAGE_SIZE } }),
  );
  // A mention's link leads here, but the browser looked for the card before it was there.
  const isSought = useLocation().hash === `#${CARD_ID}` && timeline.isSuccess;
  useEffect(() => {
    if (isSought) document.getElementById(CARD_ID)?.scrollIntoView();
  }, [isSought]);
  return (
    <Card flush id={CARD_ID} title={t('timeline.title')}>
      <Box px="4" pt="3" pb="5">
        <NoteComposer applicantId={id} />
      </Box>
      <Loaded query={timeline} failure={t('timeline.failed')} skeleton={<RowsSkeleton rows={3} />}>
        {({ rows }) => (
          <Box as="ol" px="4" textStyle="detail">
            {rows.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </Box>
        )}
      </Loaded>
      {(timeline.data?.total ?? 0) > PAGE_SIZE && (
        <LoadMore query={timeline} failure={t('timeline.failed')} />
      )}
    </Card>
  );
}

/** On a narrow screen the timeline stands below the whole of the open tab. */
export function ToNotesButton(): ReactNode {
  const t = useStrings();
  function go(): void {
    const card = document.getElementById(CARD_ID);
    card?.scrollIntoView();
    card?.querySelector('textarea')?.focus({ preventScroll: true });
  }
  return (
    <Button hideFrom="xl" onClick={go}>
      <MessageSquare />
      {t('timeline.notes')}
    </Button>
  );
}
