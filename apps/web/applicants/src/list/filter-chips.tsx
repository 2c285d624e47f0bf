import { dayOf, type Edge } from '@muster/time/day-filters';
import { useFormat } from '@muster/web/i18n';
import { Button, Flex, RemovableBadge, useSourceName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { clearing, narrowingNames, type Filters } from './filters';
import { useStrings } from './strings';
import { useChosenJob, useFilters } from './use-filters';

const SWITCHES = ['toReview', 'unreadable', 'test'] as const;

/** Every filter in force that the bar itself does not show. */
export function FilterChips(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const sourceName = useSourceName();
  const [filters, setFilters] = useFilters();
  const job = useChosenJob();
  const {
    minScore,
    maxScore,
    from,
    to,
    tag,
    source,
    question,
    answer,
    knockOut,
    stage,
    awaitingConfirmation,
    waitingDays,
    open,
    status,
  } = filters;

  const day = (moment: string, edge: Edge): string =>
    new Date(dayOf(moment, edge, format.timeZone)).toLocaleDateString(format.locale, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
  const asked = job?.screeningQuestions.find(({ id }) => id === question);
  const labels: [keyof Filters, string | false | undefined][] = [
    ['stage', stage && !job && t('chips.stage', { stage })],
    ['minScore', minScore !== undefined && t('chips.minScore', { score: minScore })],
    ['maxScore', maxScore !== undefined && t('chips.maxScore', { score: maxScore })],
    ['from', from && t('chips.from', { day: day(from, 'from') })],
    ['to', to && t('chips.to', { day: day(to, 'to') })],
    ['tag', tag && t('chips.tag', { tag })],
    ['source', source && t('chips.source', { source: sourceName(source) })],
    [
      'question',
      question &&
        t('chips.answer', {
          question: asked?.question ?? t('filters.question'),
          answer: asked?.options[asked.optionValues.indexOf(answer ?? '')] ?? answer ?? t('chips.answered'),
        }),
    ],
    ['knockOut', knockOut !== undefined && t(knockOut ? 'filters.knockOut' : 'chips.noKnockOut')],
    ['awaitingConfirmation', awaitingConfirmation === false && t('chips.notAwaiting')],
    ['open', open !== undefined && (!open || status) && t(open ? 'inProgress' : 'chips.settled')],
    ['waitingDays', waitingDays !== undefined && t('chips.waiting', { count: waitingDays })],
    ...SWITCHES.map((name): [keyof Filters, string | false] => [
      name,
      filters[name] !== undefined && t(`chips.${name}.${filters[name] ? 'yes' : 'no'}`),
    ]),
  ];
  const chips = labels.flatMap(([name, label]) => (label ? [{ name, label }] : []));
  if (chips.length === 0) return null;

  return (
    <Flex align="center" wrap="wrap" gap="1.5">
      {chips.map(({ name, label }) => (
        <RemovableBadge
          key={name}
          removeLabel={t('chips.remove', { filter: label })}
          onRemove={() => setFilters(clearing(name === 'question' ? [name, 'answer'] : [name]))}
        >
          {label}
        </RemovableBadge>
      ))}
      <Button variant="ghost" h="6" px="2" onClick={() => setFilters(clearing(narrowingNames(filters)))}>
        {t('clear')}
      </Button>
    </Flex>
  );
}
