import { useFormat } from '@muster/web/i18n';
import {
  Badge,
  Box,
  Button,
  Card,
  chakra,
  Flex,
  IconButton,
  List,
  ListRow,
  MonthPicker,
  Stack,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { isCalendarDate } from '../interviews/calendar-date';
import { exceptionsIn, faultsIn } from './days';
import { ExceptionEditor } from './exception-editor';
import { RangesText } from './ranges';
import { useStrings } from './strings';
import type { DaysProps } from './weekly-schedule';

export function DateExceptions(hours: DaysProps): ReactNode {
  const { days, timeZone, onChange } = hours;
  const t = useStrings();
  const format = useFormat();
  const [params, setParams] = useUrlState();
  const [showsPast, setShowsPast] = useState(false);
  const editor = useRef<HTMLDivElement>(null);

  const today = format.calendarDate(new Date());
  const asked = params.get('exception') ?? '';
  const chosen = isCalendarDate(asked) ? asked : today;
  const choose = (date: string): void => setParams({ exception: date }, { replace: true });
  const all = exceptionsIn(days);
  const coming = all.filter(([date]) => date >= today);
  const listed = showsPast ? all : coming;

  return (
    <Stack gap="4">
      <Card title={t('exceptions.title')} aside={t('zone.named', { zone: format.zone(timeZone) })}>
        <Text mb="4" textStyle="detail" color="fg.muted">
          {t('exceptions.about')}
        </Text>
        <Flex ref={editor} wrap="wrap" columnGap="8" rowGap="4" align="start">
          <Box flex="0 1 17.5rem">
            <MonthPicker
              value={chosen}
              onChange={choose}
              marks={new Map(all.map(([date]) => [date, t('exceptions.custom')]))}
            />
          </Box>
          <ExceptionEditor date={chosen} {...hours} />
        </Flex>
      </Card>
      <Card
        flush
        title={t('exceptions.list')}
        aside={
          all.length > coming.length && (
            <Button variant="ghost" my="-1" onClick={() => setShowsPast(!showsPast)}>
              {t(showsPast ? 'exceptions.hidePast' : 'exceptions.showPast')}
            </Button>
          )
        }
      >
        {listed.length === 0 && (
          <Text p="4" color="fg.muted">
            {t('exceptions.none')}
          </Text>
        )}
        <List>
          {listed.map(([date, day]) => (
            <ListRow key={date} bg={date === chosen ? 'bg.subtle' : undefined}>
              <Flex flex="1" minW="0" align="baseline" wrap="wrap" columnGap="3">
                <chakra.button
                  type="button"
                  flex="0 1 16rem"
                  minH="6"
                  textAlign="start"
                  fontWeight="medium"
                  cursor="pointer"
                  _hover={{ textDecoration: 'underline' }}
                  onClick={() => {
                    choose(date);
                    editor.current?.scrollIntoView({ block: 'nearest' });
                  }}
                >
                  {format.longDate(date)}
                </chakra.button>
                <RangesText day={day} />
                {faultsIn(day).length > 0 && <Badge tone="error">{t('exceptions.faulty')}</Badge>}
              </Flex>
              {onChange && (
                <IconButton
                  my="-1"
                  label={t('exceptions.removeOn', { day: format.longDate(date) })}
                  onClick={() => onChange({ [date]: null })}
                >
                  <Trash2 />
                </IconButton>
              )}
            </ListRow>
          ))}
        </List>
      </Card>
    </Stack>
  );
}
