import { MAX_REPORT_DAYS } from '@muster/contracts/plain';
import type { Days } from '@muster/time/days';
import { Button, chakra, Grid, Popover, Stack, Text, TextField } from '@muster/web/ui';
import { CalendarDays, Check, ChevronDown } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useStrings } from '../strings';
import { DATE_LIMITS, PRESETS, problemOf, type DaysProblem, type Preset } from './days';
import { useDaysText, type Period } from './use-period';

function CustomRange({ days, onChoose }: { days: Days; onChoose(days: Days): void }): ReactNode {
  const t = useStrings();
  const [range, setRange] = useState({ from: days.from, to: days.to });
  const [problem, setProblem] = useState<DaysProblem>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const found = problemOf(range);
    setProblem(found);
    if (!found) onChoose(range);
  }

  return (
    <chakra.form noValidate onSubmit={submit} display="grid" gap="3" p="3" borderTopWidth="1px">
      <Grid gap="2" templateColumns="repeat(2, minmax(0, 1fr))">
        {(['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            px="2"
            label={t(`period.${end}`)}
            {...DATE_LIMITS}
            value={range[end]}
            onChange={({ target }) => setRange({ ...range, [end]: target.value })}
          />
        ))}
      </Grid>
      {problem && (
        <Text role="alert" textStyle="detail" color="fg.error">
          {t(`period.problems.${problem}`, { max: MAX_REPORT_DAYS })}
        </Text>
      )}
      <Button type="submit">{t('period.apply')}</Button>
    </chakra.form>
  );
}

/** Takes what `usePeriod` returns. */
export function PeriodPicker({ period }: { period: Period }): ReactNode {
  const t = useStrings();
  const daysText = useDaysText();
  const { query, preset, problem } = period;

  const trigger = (
    <Button>
      <CalendarDays />
      <chakra.span srOnly>{t('period.label')}</chakra.span>{' '}
      {preset ? t(`period.presets.${preset}`) : daysText(query)}
      <ChevronDown />
    </Button>
  );

  return (
    <Stack gap="1" align="start">
      <Popover trigger={trigger} label={t('period.label')} w="21.5rem" p="0">
        {(close) => {
          const choose = (choice: Preset | Days): void => {
            period.choose(choice);
            close();
          };
          return (
            <>
              <Grid p="1.5" templateColumns="repeat(2, minmax(0, 1fr))">
                {PRESETS.map((one) => (
                  <Button
                    key={one}
                    variant="ghost"
                    justifyContent="space-between"
                    px="2"
                    color="fg"
                    fontWeight={one === preset ? 'semibold' : 'normal'}
                    aria-pressed={one === preset}
                    onClick={() => choose(one)}
                  >
                    {t(`period.presets.${one}`)}
                    {one === preset && <Check />}
                  </Button>
                ))}
              </Grid>
              <CustomRange days={query} onChoose={choose} />
            </>
          );
        }}
      </Popover>
      {problem && (
        <Text role="alert" maxW="72" textStyle="detail" color="fg.error">
          {t('period.ignored')} {t(`period.problems.${problem}`, { max: MAX_REPORT_DAYS })}
        </Text>
      )}
    </Stack>
  );
}
