import { LIMITS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, Grid, IconButton, Stack, Text, TextField } from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { faultsIn, fieldName, nextRange, type Day, type Range } from './days';
import { focusField } from './focus-field';
import { useStrings } from './strings';

const FIVE_MINUTES = 300;

export function RangesText({ day }: { day: Day }): ReactNode {
  const t = useStrings();
  const { clockTime } = useFormat();
  const shown = (time: string): string => (time ? clockTime(time) : '…');
  if (!day.isWorking) return <Text color="fg.muted">{t('off')}</Text>;
  return (
    <Box>
      {day.timeSlots.map(({ startTime, endTime }, index) => (
        <Text key={index}>{t('range.text', { start: shown(startTime), end: shown(endTime) })}</Text>
      ))}
    </Box>
  );
}

interface Props {
  /** A weekday or a date. */
  dayKey: string;
  name: string;
  day: Day;
  onChange(day: Day): void;
}

export function Ranges({ dayKey, name, day, onChange }: Props): ReactNode {
  const t = useStrings();
  const faults = faultsIn(day);

  function remove(index: number): void {
    onChange({ ...day, timeSlots: day.timeSlots.toSpliced(index, 1) });
    focusField(fieldName(dayKey, { index: Math.max(0, index - 1), field: 'startTime' }));
  }

  function input(range: Range, index: number, field: keyof Range): ReactNode {
    const fault = faults.find((found) => found.index === index && found.field === field)?.fault;
    // A time field has no 24:00, so midnight at the end of a range stands for it.
    const read = (time: string): string => (field === 'endTime' && time === '00:00' ? '24:00' : time);
    return (
      <TextField
        hideLabel
        type="time"
        step={FIVE_MINUTES}
        px="2"
        css={{ '&::-webkit-calendar-picker-indicator': { display: { base: 'none', sm: 'block' } } }}
        name={fieldName(dayKey, { index, field })}
        label={t(`range.${field}`, { day: name, number: index + 1 })}
        error={fault && { message: t(`faults.${fault}`) }}
        value={range[field].replace('24:00', '00:00')}
        onChange={({ target }) =>
          onChange({
            ...day,
            timeSlots: day.timeSlots.with(index, { ...range, [field]: read(target.value) }),
          })
        }
      />
    );
  }

  return (
    <Stack gap="2" minW="0">
      {day.timeSlots.map((range, index) => (
        <Grid
          key={index}
          gap="2"
          alignItems="start"
          justifyContent="start"
          templateColumns="minmax(0, 7.75rem) auto minmax(0, 7.75rem) auto"
        >
          {input(range, index, 'startTime')}
          <Text lineHeight="36px" color="fg.muted">
            {t('range.to')}
          </Text>
          {input(range, index, 'endTime')}
          <IconButton
            mt="0.5"
            label={t('range.remove', { day: name, number: index + 1 })}
            disabled={day.timeSlots.length === 1}
            onClick={() => remove(index)}
          >
            <Trash2 />
          </IconButton>
        </Grid>
      ))}
    </Stack>
  );
}

export function AddRange({ dayKey, day, onChange }: Omit<Props, 'name'>): ReactNode {
  const t = useStrings();

  function add(): void {
    onChange({ ...day, timeSlots: [...day.timeSlots, nextRange(day.timeSlots)] });
    focusField(fieldName(dayKey, { index: day.timeSlots.length, field: 'startTime' }));
  }

  return (
    <Button variant="ghost" px="2" disabled={day.timeSlots.length >= LIMITS.rangesInDay} onClick={add}>
      <Plus />
      {t('range.add')}
    </Button>
  );
}
