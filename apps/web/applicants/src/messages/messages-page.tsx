import { CONVERSATION_VIEWS } from '@muster/contracts/plain';
import { apiQuery, exporterOf, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import {
  Box,
  Button,
  chakra,
  DocumentTitle,
  EmptyState,
  ExportMenu,
  Flex,
  oneOf,
  SearchField,
  Stack,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { MailCheck, MailQuestion, MailWarning, MessagesSquare, SquarePen } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useBox } from '../list/use-box';
import { ChooseApplicant } from './choose-applicant';
import { ConversationList } from './conversation-list';
import { ConversationPane } from './conversation-pane';
import { useStrings } from './strings';
import { TrayList, TrayPane, useTrayItem } from './tray';

const VIEWS = [...CONVERSATION_VIEWS, 'tray'] as const;
type View = (typeof VIEWS)[number];

const MAILBOX_ICONS = { working: MailCheck, failing: MailWarning, 'not-configured': MailQuestion };
const MAILBOX_REFRESH_MS = 60_000;
const SEARCH_CHARACTERS = 200;

function Views({ views, view }: { views: readonly View[]; view: View }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [, setParams] = useUrlState();
  const counts: Partial<Record<View, number>> =
    useQuery(apiQuery('GET /conversations/counts')).data?.data ?? {};
  return (
    <Flex role="group" aria-label={t('views.label')} wrap="wrap" gap="0.5">
      {views.map((one) => (
        <Button
          key={one}
          variant="ghost"
          h="7"
          px="2"
          aria-pressed={one === view}
          _pressed={{ bg: 'bg.emphasized', color: 'fg' }}
          onClick={() =>
            setParams({
              view: one === 'active' ? undefined : one,
              mail: undefined,
              ...(one === 'tray' && { applicant: undefined }),
            })
          }
        >
          {t(`views.${one}`)}{' '}
          {Boolean(counts[one]) && (
            <chakra.span color={one === 'failed' ? 'fg.error' : 'accent.fg'}>
              {format.number(counts[one] ?? 0)}
            </chakra.span>
          )}
        </Button>
      ))}
    </Flex>
  );
}

function MailboxState(): ReactNode {
  const t = useStrings();
  const state = useQuery({ ...apiQuery('GET /mail/status'), refetchInterval: MAILBOX_REFRESH_MS }).data?.data
    .mailbox.state;
  if (!state) return null;
  const Icon = MAILBOX_ICONS[state];
  return (
    <Flex
      gap="2"
      px="4"
      py="2.5"
      borderTopWidth="1px"
      fontSize="xs"
      color={state === 'failing' ? 'fg.error' : 'fg.muted'}
    >
      <Icon />
      {t(`mailbox.${state}`)}
    </Flex>
  );
}

function NewMessage(): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SquarePen />
        {t('new')}
      </Button>
      <ChooseApplicant
        open={open}
        title={t('new')}
        confirm={t('newConfirm')}
        onClose={() => setOpen(false)}
        onChoose={(applicant) => {
          setOpen(false);
          setParams({ applicant, view: undefined, mail: undefined });
        }}
      />
    </>
  );
}

export function MessagesPage(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const views = useRole() === 'hiring_manager' ? CONVERSATION_VIEWS : VIEWS;
  const view = oneOf<View>(views, params.get('view')) ?? 'active';
  const typed = params.get('search') ?? '';
  const search = typed.slice(0, SEARCH_CHARACTERS).trim();
  const applicantId = view === 'tray' ? null : params.get('applicant');
  const trayItem = useTrayItem(params.get('mail'), search, view === 'tray');
  const isOpen = Boolean(applicantId || trayItem);
  const close = (): void => setParams({ applicant: undefined, mail: undefined });
  const page = useRef<HTMLDivElement>(null);
  const { top } = useBox(page);

  return (
    <Flex ref={page} minH="20rem" style={{ height: `calc(100dvh - ${top}px)` }}>
      <DocumentTitle title={t('title')} />
      {isOpen && (
        <Text as="h1" srOnly hideFrom="md">
          {t('title')}
        </Text>
      )}
      <Flex
        direction="column"
        flexShrink="0"
        w={{ base: 'full', md: '19rem', xl: '22rem' }}
        borderEndWidth={{ md: '1px' }}
        hideBelow={isOpen ? 'md' : undefined}
      >
        <Stack gap="2.5" px="4" pt="3.5" pb="2.5" borderBottomWidth="1px">
          <Flex align="center" justify="space-between" wrap="wrap" gap="2">
            <Text as="h1" textStyle="title">
              {t('title')}
            </Text>
            <Flex gap="1.5">
              {view !== 'tray' && (
                <ExportMenu
                  iconOnly
                  variant="ghost"
                  save={exporterOf('GET /exports/conversations', {
                    view,
                    search,
                  })}
                />
              )}
              <NewMessage />
            </Flex>
          </Flex>
          <SearchField
            label={t(view === 'tray' ? 'tray.search' : 'list.search')}
            placeholder={t(view === 'tray' ? 'tray.search' : 'list.searchPlaceholder')}
            value={typed}
            onSearch={(text) => setParams({ search: text, mail: undefined }, { replace: true })}
          />
          <Views views={views} view={view} />
        </Stack>
        <Box flex="1" overflowY="auto">
          {view === 'tray' ? <TrayList search={search} /> : <ConversationList view={view} search={search} />}
        </Box>
        <MailboxState />
      </Flex>
      <Flex direction="column" flex="1" minW="0" hideBelow={isOpen ? undefined : 'md'}>
        {applicantId && <ConversationPane key={applicantId} applicantId={applicantId} onClose={close} />}
        {trayItem && <TrayPane key={trayItem._id} item={trayItem} onClose={close} />}
        {!isOpen && (
          <EmptyState
            my="auto"
            icon={<MessagesSquare />}
            title={t(view === 'tray' ? 'tray.select' : 'select')}
          />
        )}
      </Flex>
    </Flex>
  );
}
