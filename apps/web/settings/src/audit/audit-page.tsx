import { AUDIT_ACTIONS } from '@muster/contracts/plain';
import { instantOf, validDay } from '@muster/time/day-filters';
import {
  apiAllRows,
  apiPages,
  exporterOf,
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
} from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  Button,
  Card,
  EmptyState,
  ExportMenu,
  Flex,
  Grid,
  List,
  Loaded,
  LoadMore,
  oneOf,
  SelectField,
  Stack,
  useUrlState,
} from '@muster/web/ui';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { AuditRow } from './audit-row';
import { DayField } from './day-field';

const NO_FILTERS = { action: undefined, person: undefined, from: undefined, to: undefined };

export function AuditPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const [params, setParams] = useUrlState();
  const action = oneOf(AUDIT_ACTIONS, params.get('action'));
  const person = params.get('person')?.match(/^[\da-f]{24}$/)?.[0];
  const [from, to] = [validDay(params.get('from')), validDay(params.get('to'))];
  const isFiltered = Boolean(action ?? person ?? from ?? to);

  const members = useQuery(apiAllRows('GET /team/members')).data ?? [];
  const query = {
    action,
    actorId: person,
    from: instantOf(from, 'from', format.timeZone),
    to: instantOf(to, 'to', format.timeZone),
  };
  const entries = useInfiniteQuery({
    ...apiPages('GET /audit-log', { query }),
    placeholderData: keepPreviousData,
    // Sign-ins are logged without a live update.
    staleTime: 0,
  });

  // Former members are known only from their entries.
  const people = new Map([
    ...(person ? [[person, t('audit.formerMember')] as const] : []),
    ...(entries.data?.rows ?? []).map(({ actor }) => [actor.userId, actor.name] as const),
    ...members.map((member) => [member._id, common('fullName', member)] as const),
  ]);

  return (
    <Stack gap="4">
      <Grid
        gap="3"
        alignItems="start"
        templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', md: '4fr 4fr 3fr 3fr' }}
      >
        <SelectField
          label={t('audit.action')}
          placeholder={t('audit.allActions')}
          options={AUDIT_ACTIONS.map((value) => ({ value, label: t(`audit.actions.${value}`) }))}
          value={action ?? ''}
          onChange={({ target }) => setParams({ action: target.value })}
        />
        <SelectField
          label={t('audit.person')}
          placeholder={t('audit.everyone')}
          options={[...people]
            .map(([value, label]) => ({ value, label }))
            .sort((one, other) => one.label.localeCompare(other.label, format.locale))}
          value={person ?? ''}
          onChange={({ target }) => setParams({ person: target.value })}
        />
        <DayField label={t('audit.from')} day={from} onChange={(day) => setParams({ from: day })} />
        <DayField
          label={t('audit.to')}
          error={from && to && to < from ? { message: t('audit.backwards') } : undefined}
          day={to}
          onChange={(day) => setParams({ to: day })}
        />
      </Grid>
      <Card
        flush
        title={t('sections.audit')}
        aside={
          <Flex align="center" gap="2" my="-1">
            {t('audit.zone', { zone: format.zone(format.timeZone) })}
            <ExportMenu iconOnly variant="ghost" save={exporterOf('GET /exports/audit-log', query)} />
          </Flex>
        }
      >
        <Loaded query={entries} failure={t('audit.loadFailed')}>
          {({ rows }) =>
            rows.length === 0 ? (
              <EmptyState icon={<ScrollText />} title={t(isFiltered ? 'audit.noMatch' : 'audit.empty')}>
                {isFiltered && <Button onClick={() => setParams(NO_FILTERS)}>{t('audit.clear')}</Button>}
              </EmptyState>
            ) : (
              <>
                <List>
                  {rows.map((entry) => (
                    <AuditRow key={entry._id} entry={entry} />
                  ))}
                </List>
                <LoadMore query={entries} failure={t('audit.loadFailed')} />
              </>
            )
          }
        </Loaded>
      </Card>
    </Stack>
  );
}
