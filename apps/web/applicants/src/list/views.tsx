import type { SavedView } from '@muster/contracts';
import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useIsAdmin } from '@muster/web/session';
import {
  Button,
  chakra,
  Checkbox,
  Flex,
  Form,
  IconButton,
  isFilled,
  LinkButton,
  Popover,
  TextField,
  toast,
  useErrorMessage,
  useLocation,
} from '@muster/web/ui';
import { BookmarkPlus, Trash2, Users } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { filtersOf, queryStringOf } from './filters';
import { useStrings } from './strings';

const AWAITING = 'awaitingConfirmation=true';
const VIEWS = apiQuery('GET /applicant-views');

function viewOf(search: string): string {
  const params = new URLSearchParams(search);
  return queryStringOf(filtersOf(params), params.get('columns'));
}

async function saveView(body: Pick<SavedView, 'name' | 'query' | 'shared'>): Promise<void> {
  await api('POST /applicant-views', { body });
  await queryClient.invalidateQueries({ queryKey: VIEWS.queryKey });
}

function SaveForm({ own, onSaved }: { own: SavedView[]; onSaved(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { name: '', shared: false } });
  const { name = '', shared = false } = useWatch({ control: form.control });
  const replaces = own.some((view) => view.name === name.trim());
  return (
    <Form
      form={form}
      // The window's address has a change from a moment ago that the router may not have rendered yet.
      onSubmit={(values) => saveView({ ...values, query: viewOf(window.location.search) }).then(onSaved)}
      failure={t('views.saveFailed')}
    >
      <TextField
        label={t('views.name')}
        required
        maxLength={60}
        autoComplete="off"
        hint={t(replaces ? 'views.replaces' : 'views.holds')}
        error={form.formState.errors.name}
        {...form.register('name', { validate: isFilled(common('form.required')) })}
      />
      <Checkbox label={t('views.share')} checked={shared} onChange={(on) => form.setValue('shared', on)} />
      <Button type="submit" variant="solid" alignSelf="end" busy={form.formState.isSubmitting}>
        {t('views.save')}
      </Button>
    </Form>
  );
}

const keepInView = (link: HTMLElement | null): void =>
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });

export function Views(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const messageOf = useErrorMessage();
  const isAdmin = useIsAdmin();
  const here = viewOf(useLocation().search);
  const saved = useQuery(VIEWS).data?.data ?? [];
  const awaiting = useQuery(apiQuery('GET /applicants', { query: { awaitingConfirmation: true, limit: 1 } }))
    .data?.page;
  const open = saved.find(({ query }) => viewOf(query) === here);
  const isAwaiting = !open && here.split('&').includes(AWAITING);
  const tabs = useRef<HTMLDivElement>(null);

  async function remove({ _id: viewId, name, query, shared }: SavedView): Promise<void> {
    await api('DELETE /applicant-views/:viewId', { params: { viewId } });
    tabs.current?.querySelector('a')?.focus();
    await queryClient.invalidateQueries({ queryKey: VIEWS.queryKey });
    toast.success(t('views.removed', { name }), {
      label: common('undo'),
      onClick: () =>
        void saveView({ name, query, shared }).catch((error: unknown) =>
          toast.error(messageOf(error, t('views.saveFailed'))),
        ),
    });
  }

  const tab = (key: string, query: string, isOpen: boolean, children: ReactNode): ReactNode => (
    <LinkButton
      key={key}
      to={`/applicants?${query}`}
      variant="ghost"
      px="2.5"
      outlineOffset="-2px"
      ref={isOpen ? keepInView : undefined}
      aria-current={isOpen ? 'page' : undefined}
      _currentPage={{ bg: 'bg.emphasized', color: 'fg' }}
    >
      {children}
    </LinkButton>
  );

  return (
    <Flex gap="1" minW="0" flex="1 1 18rem">
      <Flex
        ref={tabs}
        as="nav"
        aria-label={t('views.title')}
        position="relative"
        gap="1"
        overflowX="auto"
        scrollbarWidth="thin"
      >
        {tab('all', '', !open && !isAwaiting, t('views.all'))}
        {tab(
          'awaiting',
          AWAITING,
          isAwaiting,
          <>
            {common('awaitingConfirmation')}
            {awaiting && awaiting.total > 0 && (
              <chakra.span
                px="1.5"
                borderRadius="full"
                bg="orange.subtle"
                color="orange.fg"
                fontSize="xs"
                lineHeight="18px"
              >
                {format.number(awaiting.total) + (awaiting.totalIsExact ? '' : '+')}
              </chakra.span>
            )}
          </>,
        )}
        {saved.map((view) =>
          tab(
            view._id,
            viewOf(view.query),
            view === open,
            <>
              {view.name}
              {view.shared && <Users role="img" aria-label={t('views.shared')} />}
            </>,
          ),
        )}
      </Flex>
      {open && (open.isMine || isAdmin) && (
        <IconButton
          label={t('views.remove', { name: open.name })}
          onClick={() =>
            void remove(open).catch((error: unknown) =>
              toast.error(messageOf(error, t('views.removeFailed'))),
            )
          }
        >
          <Trash2 />
        </IconButton>
      )}
      {here !== '' && here !== AWAITING && (
        <Popover
          label={t('views.save')}
          trigger={
            <IconButton label={t('views.save')}>
              <BookmarkPlus />
            </IconButton>
          }
        >
          {(close) => <SaveForm own={saved.filter(({ isMine }) => isMine)} onSaved={close} />}
        </Popover>
      )}
    </Flex>
  );
}
