import type { TimeWindow } from '@muster/contracts';
import { addDays } from '@muster/time/days';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, Flex, IconButton, Stack, Text, TextField } from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { isWallTime } from '../time/wall-time';

const MOST_DAYS = 14;

type Field = keyof TimeWindow;

const hasDate = ({ date }: TimeWindow): boolean => isWallTime(`${date}T00:00`);

function faultOf(window: TimeWindow, field: Field, today: string): 'date' | 'time' | 'backward' | undefined {
  if (field === 'date') return hasDate(window) && window.date >= today ? undefined : 'date';
  if (window[field] === '') return 'time';
  return field === 'endTime' && window.endTime <= window.startTime ? 'backward' : undefined;
}

export const isSound = (window: TimeWindow, today: string): boolean =>
  (['date', 'startTime', 'endTime'] as const).every((field) => !faultOf(window, field, today));

/** The last window's hours, a day later. */
export function withNextDay(windows: TimeWindow[], today: string): TimeWindow[] {
  const last = windows.findLast(hasDate) ?? { date: today, startTime: '09:00', endTime: '17:00' };
  return [...windows, { ...last, date: addDays(last.date, 1) }];
}

interface Props {
  /** In the user's zone. */
  windows: TimeWindow[];
  today: string;
  onChange(windows: TimeWindow[]): void;
}

export function WindowsField({ windows, today, onChange }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();

  function input(window: TimeWindow, index: number, field: Field): ReactNode {
    const fault = faultOf(window, field, today);
    // A time field has no 24:00, so midnight at the end stands for it.
    const read = (text: string): string => (field === 'endTime' && text === '00:00' ? '24:00' : text);
    return (
      <TextField
        hideLabel
        {...(field === 'date'
          ? { type: 'date', min: today, max: '2999-12-31' }
          : {
              type: 'time',
              step: 300,
              css: { '&::-webkit-calendar-picker-indicator': { display: 'none' } },
            })}
        px="2"
        label={t(`windows.${field}`, { number: index + 1 })}
        error={fault && { message: t(`windows.faults.${fault}`) }}
        value={window[field].replace('24:00', '00:00')}
        onChange={({ target }) => onChange(windows.with(index, { ...window, [field]: read(target.value) }))}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    );
  }

  return (
    <Stack gap="2">
      {windows.map((window, index) => (
        <Flex key={index} wrap="wrap" gap="1.5">
          <Box flex="1 1 8.5rem" minW="0">
            {input(window, index, 'date')}
          </Box>
          <Flex flex="1 1 14rem" minW="0" gap="1.5">
            {input(window, index, 'startTime')}
            {input(window, index, 'endTime')}
            <IconButton
              mt="0.5"
              label={t('windows.remove', { number: index + 1 })}
              disabled={windows.length === 1}
              onClick={() => onChange(windows.toSpliced(index, 1))}
            >
              <Trash2 />
            </IconButton>
          </Flex>
        </Flex>
      ))}
      <Flex align="center" justify="space-between" wrap="wrap" columnGap="2">
        <Button
          variant="ghost"
          px="2"
          disabled={windows.length >= MOST_DAYS}
          onClick={() => onChange(withNextDay(windows, today))}
        >
          <Plus />
          {t('windows.add')}
        </Button>
        <Text fontSize="xs" color="fg.muted">
          {t('time.zone', { zone: format.zone(format.timeZone) })}
        </Text>
      </Flex>
    </Stack>
  );
}
