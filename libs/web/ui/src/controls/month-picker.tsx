import { DatePicker, parseDate, type DateValue } from '@chakra-ui/react';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useState, type ReactNode } from 'react';
import { Button } from './buttons';

export interface MonthPickerProps {
  /** yyyy-MM-dd, like every date here. */
  value: string;
  onChange(date: string): void;
  /** Dates that get a dot, each with the words that a screen reader says for it. */
  marks: ReadonlyMap<string, string>;
}

const DOT = {
  content: '""',
  position: 'absolute',
  bottom: '3px',
  boxSize: '1',
  borderRadius: 'full',
  bg: 'currentColor',
};

const DAY = {
  position: 'relative',
  cursor: 'pointer',
  fontSize: '13px',
  '&[data-outside-range]': { color: 'fg.muted', opacity: 1 },
  '&[data-today]': {
    textDecoration: 'none',
    fontWeight: 'semibold',
    color: 'accent.fg',
    bg: 'accent.subtle',
  },
  '&[data-selected]': { color: 'accent.contrast', bg: 'accent.solid' },
  '&[data-marked]::after': DOT,
  '&[data-marked]:not([data-selected])::after': { color: 'accent.fg' },
};

export default function MonthPicker({ value, onChange, marks }: MonthPickerProps): ReactNode {
  const t = useCommonStrings();
  const format = useFormat();

  // The focused day decides which month is shown. It follows a value that changes from outside, as on Back.
  const [focus, setFocus] = useState({ date: value, from: value });
  if (focus.from !== value) setFocus({ date: value, from: value });
  const focusOn = (date: string): void => setFocus((last) => ({ ...last, date }));

  function chooseToday(): void {
    const today = format.calendarDate(new Date());
    focusOn(today);
    onChange(today);
  }

  function nameOf(day: DateValue): string {
    const date = format.longDate(day.toString());
    const mark = marks.get(day.toString());
    return mark ? t('monthPicker.marked', { date, mark }) : date;
  }

  return (
    <DatePicker.Root
      inline
      fixedWeeks
      outsideDaySelectable
      size="sm"
      colorPalette="accent"
      maxView="day"
      locale={format.locale}
      timeZone={format.timeZone}
      value={[parseDate(value)]}
      onValueChange={({ value: [day] }) => day && onChange(day.toString())}
      focusedValue={parseDate(focus.date)}
      onFocusChange={({ focusedValue }) => focusOn(focusedValue.toString())}
      translations={{
        content: t('monthPicker.label'),
        prevTrigger: () => t('monthPicker.previous'),
        nextTrigger: () => t('monthPicker.next'),
        dayCell: (day) => nameOf(day.value),
      }}
    >
      <DatePicker.Content unstyled>
        <DatePicker.View view="day" gap="1">
          <DatePicker.ViewControl>
            <DatePicker.RangeText flex="1" ps="2" />
            <DatePicker.PrevTrigger cursor="pointer" />
            <DatePicker.NextTrigger cursor="pointer" />
          </DatePicker.ViewControl>
          <DatePicker.Context>
            {({ weekDays, weeks }) => (
              <DatePicker.Table w="full">
                <DatePicker.TableHead>
                  <DatePicker.TableRow>
                    {weekDays.map(({ long, narrow }) => (
                      <DatePicker.TableHeader key={long} abbr={long}>
                        {narrow}
                      </DatePicker.TableHeader>
                    ))}
                  </DatePicker.TableRow>
                </DatePicker.TableHead>
                <DatePicker.TableBody>
                  {weeks.map((week, row) => (
                    <DatePicker.TableRow key={row}>
                      {week.map((day, column) => (
                        <DatePicker.TableCell key={column} value={day} textAlign="center" px="0">
                          <DatePicker.TableCellTrigger
                            css={DAY}
                            data-marked={marks.has(day.toString()) || undefined}
                          >
                            {day.day}
                          </DatePicker.TableCellTrigger>
                        </DatePicker.TableCell>
                      ))}
                    </DatePicker.TableRow>
                  ))}
                </DatePicker.TableBody>
              </DatePicker.Table>
            )}
          </DatePicker.Context>
        </DatePicker.View>
      </DatePicker.Content>
      <Button mt="1.5" onClick={chooseToday}>
        {t('monthPicker.today')}
      </Button>
    </DatePicker.Root>
  );
}
