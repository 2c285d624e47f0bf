import { WEEKDAYS, type Weekday } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import {
  Box,
  Button,
  Card,
  Checkbox,
  Flex,
  IconButton,
  List,
  ListRow,
  Popover,
  Stack,
  SwitchField,
  Text,
} from '@muster/web/ui';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { switched, type Day, type DayChanges, type Days } from './days';
import { AddRange, Ranges, RangesText } from './ranges';
import { useStrings } from './strings';

function CopyTargets({ from, onCopy }: { from: Weekday; onCopy(to: Weekday[]): void }): ReactNode {
  const t = useStrings();
  const others = WEEKDAYS.filter((weekday) => weekday !== from);
  const [chosen, setChosen] = useState<Weekday[]>([]);
  return (
    <Stack gap="1">
      <Text textStyle="detail" fontWeight="medium">
        {t('copy.to')}
      </Text>
      <Checkbox
        label={t('copy.all')}
        checked={chosen.length === others.length || (chosen.length > 0 && 'mixed')}
        onChange={(on) => setChosen(on ? others : [])}
      />
      {others.map((weekday) => (
        <Checkbox
          key={weekday}
          label={t(`weekdays.${weekday}`)}
          checked={chosen.includes(weekday)}
          onChange={(on) =>
            setChosen(on ? [...chosen, weekday] : chosen.filter((other) => other !== weekday))
          }
        />
      ))}
      <Button mt="2" disabled={chosen.length === 0} onClick={() => onCopy(chosen)}>
        {t('copy.apply')}
      </Button>
    </Stack>
  );
}

interface RowProps {
  weekday: Weekday;
  day: Day;
  onChange(changes: DayChanges): void;
}

function WeekdayRow({ weekday, day, onChange }: RowProps): ReactNode {
  const t = useStrings();
  const name = t(`weekdays.${weekday}`);
  const copyLabel = t('copy.weekday', { day: name });
  const change = (next: Day): void => onChange({ [weekday]: next });
  return (
    <ListRow>
      <Flex
        role="group"
        aria-label={name}
        flex="1"
        minW="0"
        align="start"
        wrap="wrap"
        columnGap="3"
        rowGap="1"
      >
        <Flex w="8.25rem" h="9" align="center">
          <SwitchField label={name} value={day.isWorking} onChange={(on) => change(switched(day, on))} />
        </Flex>
        {day.isWorking ? (
          <>
            <Ranges dayKey={weekday} name={name} day={day} onChange={change} />
            <Flex mt="0.5" ms={{ md: 'auto' }}>
              <AddRange dayKey={weekday} day={day} onChange={change} />
              <Popover
                w="52"
                placement="bottom-end"
                label={copyLabel}
                trigger={
                  <IconButton label={copyLabel}>
                    <Copy />
                  </IconButton>
                }
              >
                {(close) => (
                  <CopyTargets
                    from={weekday}
                    onCopy={(targets) => {
                      onChange(Object.fromEntries(targets.map((target) => [target, day])));
                      close();
                    }}
                  />
                )}
              </Popover>
            </Flex>
          </>
        ) : (
          <Box lineHeight="36px">
            <RangesText day={day} />
          </Box>
        )}
      </Flex>
    </ListRow>
  );
}

export interface DaysProps {
  days: Days;
  timeZone: string;
  /** Left out for the company's hours. */
  interviewerId?: string;
  /** Left out for hours that can only be read. */
  onChange?(changes: DayChanges): void;
}

export function WeeklySchedule({ days, timeZone, onChange }: DaysProps): ReactNode {
  const t = useStrings();
  const { zone } = useFormat();
  return (
    <Card flush title={t('weekly.title')} aside={t('zone.named', { zone: zone(timeZone) })}>
      <List>
        {WEEKDAYS.map((weekday) =>
          onChange ? (
            <WeekdayRow key={weekday} weekday={weekday} day={days[weekday]} onChange={onChange} />
          ) : (
            <ListRow key={weekday} align="start">
              <Text w="7rem" fontWeight="medium">
                {t(`weekdays.${weekday}`)}
              </Text>
              <RangesText day={days[weekday]} />
            </ListRow>
          ),
        )}
      </List>
    </Card>
  );
}
