import { addDays } from '@muster/time/days';
import { useFormat } from '@muster/web/i18n';
import { Badge, Button, Flex, Popover, Stack, SwitchField, Text, TextField } from '@muster/web/ui';
import { Copy, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isCalendarDate } from '../interviews/calendar-date';
import { BookedOnDate } from './booked-on-date';
import { switched, weekdayOf, type Day } from './days';
import { AddRange, Ranges, RangesText } from './ranges';
import { useStrings } from './strings';
import type { DaysProps } from './weekly-schedule';

const LONGEST_RUN_IN_DAYS = 366;

function RepeatUntil({ from, onRepeat }: { from: string; onRepeat(dates: string[]): void }): ReactNode {
  const t = useStrings();
  const following = Array.from({ length: LONGEST_RUN_IN_DAYS }, (_, index) => addDays(from, index + 1));
  const [until, setUntil] = useState(addDays(from, 1));
  const isValid = isCalendarDate(until) && following.includes(until);
  const repeat = (): void => onRepeat(following.filter((date) => date <= until));
  return (
    <Stack gap="3">
      <TextField
        type="date"
        label={t('repeat.until')}
        error={isValid ? undefined : { message: t('repeat.invalid') }}
        min={following[0]}
        max={following.at(-1)}
        value={until}
        onChange={({ target }) => setUntil(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (isValid) repeat();
        }}
      />
      <Button disabled={!isValid} onClick={repeat}>
        {t('copy.apply')}
      </Button>
    </Stack>
  );
}

export function ExceptionEditor({
  date,
  days,
  timeZone,
  interviewerId,
  onChange,
}: DaysProps & { date: string }): ReactNode {
  const t = useStrings();
  const name = useFormat().longDate(date);
  const exception = days[date];
  const usual = days[weekdayOf(date)];
  const change = (day: Day | null): void => onChange?.({ [date]: day });

  return (
    <Stack gap="4" flex="1 1 20rem" minW="0">
      <Flex align="center" wrap="wrap" gap="2" minH="8">
        <Text as="h3" textStyle="heading">
          {name}
        </Text>
        <Badge tone={exception ? 'info' : 'neutral'}>
          {t(exception ? 'exceptions.custom' : 'exceptions.usual')}
        </Badge>
      </Flex>
      {onChange && (
        <SwitchField
          label={t('exceptions.override')}
          hint={t(exception ? 'exceptions.customHint' : 'exceptions.usualHint')}
          value={exception !== undefined}
          onChange={(on) => change(on ? switched(usual, true) : null)}
        />
      )}
      {onChange && exception ? (
        <>
          <SwitchField
            label={t('exceptions.working')}
            hint={t('exceptions.workingHint')}
            value={exception.isWorking}
            onChange={(on) => change(switched(exception, on))}
          />
          {exception.isWorking && (
            <Stack gap="1" align="start">
              <Ranges dayKey={date} name={name} day={exception} onChange={change} />
              <AddRange dayKey={date} day={exception} onChange={change} />
            </Stack>
          )}
          <BookedOnDate {...{ date, timeZone, interviewerId }} />
          <Flex gap="2" wrap="wrap">
            <Popover
              label={t('repeat.open')}
              trigger={
                <Button>
                  <Copy />
                  {t('repeat.open')}
                </Button>
              }
            >
              {(close) => (
                <RepeatUntil
                  from={date}
                  onRepeat={(dates) => {
                    onChange(Object.fromEntries(dates.map((other) => [other, exception])));
                    close();
                  }}
                />
              )}
            </Popover>
            <Button onClick={() => change(null)}>
              <Undo2 />
              {t('exceptions.remove')}
            </Button>
          </Flex>
        </>
      ) : (
        <RangesText day={exception ?? usual} />
      )}
    </Stack>
  );
}
