import type { Availability } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, chakra, Facts, Flex, IconButton, SelectField, Stack, Text } from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CompanyFields } from './company-fields';
import { NumberField } from './number-field';
import { useStrings } from './strings';
import type { Draft } from './use-draft';

const HOUR = 60;
const DAY = 24 * HOUR;
const SPANS = [
  5,
  10,
  15,
  30,
  ...[1, 2, 3, 4, 6, 8, 12].map((hours) => hours * HOUR),
  ...[1, 2, 3, 4, 5, 7, 14].map((days) => days * DAY),
];
const NOTICES = ['minimumNotice', 'changeNotice'] as const;

/** Minutes, in the largest unit that holds them whole. */
function useSpanWords(): (minutes: number) => string {
  const t = useStrings();
  const { locale } = useFormat();
  return (minutes) => {
    if (minutes === 0) return t('rules.none');
    const [unit, size] =
      minutes % DAY === 0 ? ['day', DAY] : minutes % HOUR === 0 ? ['hour', HOUR] : ['minute', 1];
    return (minutes / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  };
}

interface SpanFieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  choices: number[];
  value: number;
  onChange(minutes: number): void;
}

function SpanField({ choices, value, onChange, ...labelling }: SpanFieldProps): ReactNode {
  const span = useSpanWords();
  // The API takes any number of minutes.
  const all = [...new Set([...choices, value])].sort((a, b) => a - b);
  return (
    <SelectField
      {...labelling}
      options={all.map((minutes) => ({ value: String(minutes), label: span(minutes) }))}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    />
  );
}

function Reminders({ value, onChange }: { value: number[]; onChange(reminders: number[]): void }): ReactNode {
  const t = useStrings();
  const unused = (spans: number[]): number[] => spans.filter((minutes) => !value.includes(minutes));
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1.5" textStyle="detail" fontWeight="medium">
        {t('reminders.label')}
      </chakra.legend>
      <Stack gap="2" align="start">
        {value.map((minutes, index) => (
          <Flex key={index} w="full" gap="1" align="center">
            <SpanField
              hideLabel
              label={t('reminders.one', { number: index + 1 })}
              choices={unused(SPANS)}
              value={minutes}
              onChange={(next) => onChange(value.with(index, next))}
            />
            <IconButton
              label={t('reminders.remove', { number: index + 1 })}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              <Trash2 />
            </IconButton>
          </Flex>
        ))}
        <Button
          variant="ghost"
          px="2"
          disabled={value.length >= LIMITS.reminders}
          onClick={() => onChange([...value, ...unused([DAY, HOUR, 15]).slice(0, 1)])}
        >
          <Plus />
          {t('reminders.add')}
        </Button>
        <Text fontSize="xs" color="fg.muted">
          {t('reminders.hint')}
        </Text>
      </Stack>
    </chakra.fieldset>
  );
}

export function RulesCard({ draft: { fields, set } }: { draft: Draft<CompanyFields> }): ReactNode {
  const t = useStrings();
  return (
    <Card title={t('rules.title')}>
      <Stack gap="4">
        <NumberField
          name="defaultMeetingDuration"
          value={fields.defaultMeetingDuration}
          onChange={(defaultMeetingDuration) => set({ defaultMeetingDuration })}
        />
        <NumberField
          name="bufferBetweenMeetings"
          hint={t('hints.buffer')}
          value={fields.bufferBetweenMeetings}
          onChange={(bufferBetweenMeetings) => set({ bufferBetweenMeetings })}
        />
        <NumberField
          name="dailyCap"
          hint={t('hints.dailyCap')}
          placeholder={t('rules.noCap')}
          value={fields.dailyCap}
          onChange={(dailyCap) => set({ dailyCap })}
        />
        {NOTICES.map((name) => (
          <SpanField
            key={name}
            label={t(`rules.${name}`)}
            hint={t(`hints.${name}`)}
            choices={[0, ...SPANS]}
            value={fields[name]}
            onChange={(minutes) => set({ [name]: minutes })}
          />
        ))}
        <Reminders value={fields.reminders} onChange={(reminders) => set({ reminders })} />
      </Stack>
    </Card>
  );
}

export function RulesSummary({ company }: { company: Availability }): ReactNode {
  const t = useStrings();
  const span = useSpanWords();
  return (
    <Card title={t('rules.title')}>
      <Facts
        facts={[
          { label: t('summary.length'), value: span(company.defaultMeetingDuration) },
          { label: t('summary.buffer'), value: span(company.bufferBetweenMeetings) },
          { label: t('rules.dailyCap'), value: String(company.dailyCap ?? t('rules.noCap')) },
          ...NOTICES.map((name) => ({ label: t(`rules.${name}`), value: span(company[name]) })),
          { label: t('reminders.label'), value: company.reminders.map(span).join(', ') || t('rules.none') },
          {
            label: t('auto.title'),
            value: t(company.autoSchedule && company.isSaved ? 'summary.on' : 'summary.off'),
          },
        ]}
      />
    </Card>
  );
}
