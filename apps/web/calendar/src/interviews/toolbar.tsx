import { apiAllRows, apiQuery, exporterOf, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Button, ExportMenu, Flex, IconButton, Select, Text } from '@muster/web/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { turned, VIEWS } from './periods';
import { useCalendar } from './use-calendar';

function Filters(): ReactNode {
  const t = useStrings();
  const { filters, show } = useCalendar();
  const members = useQuery(apiQuery('GET /interviews/interviewers')).data?.data ?? [];
  const jobs = useQuery(apiAllRows('GET /jobs')).data ?? [];
  const choices = {
    interviewerId: members.map(({ userId, name }) => ({ value: userId, label: name })),
    jobId: jobs.map(({ _id, title }) => ({ value: _id, label: title })),
  };
  return (['interviewerId', 'jobId'] as const).map((name) => {
    const value = filters[name] ?? '';
    const options = [{ value: '', label: t(`filters.${name}.all`) }, ...choices[name]];
    // A link may name a member or a job that has gone. The select must not claim to show all.
    if (!options.some((option) => option.value === value))
      options.push({ value, label: t('filters.unknown') });
    return (
      <Select
        key={name}
        aria-label={t(`filters.${name}.label`)}
        root={{ w: { base: 'auto', lg: '11rem' }, flex: { base: '1 1 7.5rem', lg: 'none' } }}
        options={options}
        value={value}
        onChange={({ target }) => show({ [name]: target.value })}
      />
    );
  });
}

export function Toolbar(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const canHire = useCanHire();
  const { view, date, filters, show } = useCalendar();
  return (
    <Flex align="center" wrap="wrap" gap="2">
      <Flex gap="1">
        <IconButton
          variant="outline"
          label={t(`views.${view}.previous`)}
          onClick={() => show({ date: turned(date, view, -1) })}
        >
          <ChevronLeft />
        </IconButton>
        <Button onClick={() => show({ date: undefined })}>{t('today')}</Button>
        <IconButton
          variant="outline"
          label={t(`views.${view}.next`)}
          onClick={() => show({ date: turned(date, view, 1) })}
        >
          <ChevronRight />
        </IconButton>
      </Flex>
      <Flex
        role="group"
        aria-label={t('views.label')}
        ms={{ base: 'auto', md: '2' }}
        p="0.5"
        borderRadius="l2"
        bg="bg.muted"
      >
        {VIEWS.map((choice) => (
          <Button
            key={choice}
            variant={choice === view ? 'outline' : 'ghost'}
            h="7"
            px="2.5"
            aria-pressed={choice === view}
            onClick={() => show({ view: choice })}
          >
            {t(`views.${choice}.name`)}
          </Button>
        ))}
      </Flex>
      <Text
        flex={{ base: '1 0 100%', md: '1 1 auto' }}
        order={{ base: 1, md: 0 }}
        px={{ md: '2' }}
        textStyle="detail"
        color="fg.muted"
      >
        {t('timeZone', { timeZone: format.zone(format.timeZone) })}
      </Text>
      {canHire && <Filters />}
      {canHire && (
        <ExportMenu iconOnly label={t('export')} save={exporterOf('GET /exports/interviews', filters)} />
      )}
    </Flex>
  );
}
