import type { Availability } from '@muster/contracts';
import { WEEKDAYS } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import { Box, Card, Facts, List, ListRow, Loaded, SidePanelLayout, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

type Day = Availability['workingHours']['monday'];

function Hours({ days }: { days: [name: string, day: Day][] }): ReactNode {
  const t = useStrings();
  const { clockTime } = useFormat();
  return (
    <List>
      {days.map(([name, { isWorking, timeSlots }]) => (
        <ListRow key={name} align="start" justify="space-between">
          <Text fontWeight="medium">{name}</Text>
          {isWorking ? (
            <Box textAlign="end">
              {timeSlots.map(({ startTime, endTime }) => (
                <Text key={startTime}>
                  {t('availability.hours', { start: clockTime(startTime), end: clockTime(endTime) })}
                </Text>
              ))}
            </Box>
          ) : (
            <Text color="fg.muted">{t('availability.off')}</Text>
          )}
        </ListRow>
      ))}
    </List>
  );
}

export function AvailabilityTab(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const query = useQuery(
    apiQuery('GET /interviews/availability/:companyId', { params: { companyId: useCompany()._id } }),
  );

  return (
    <Loaded query={query} failure={t('failed')}>
      {({ data: { availability } }) => {
        const exceptions = Object.entries(availability.dateOverrides).sort(([a], [b]) => a.localeCompare(b));
        const rules = [
          { label: t('availability.zone'), value: format.zone(availability.timeZone) },
          {
            label: t('availability.duration'),
            value: common('minutes', { count: availability.defaultMeetingDuration }),
          },
          {
            label: t('availability.buffer'),
            value: common('minutes', { count: availability.bufferBetweenMeetings }),
          },
        ];
        return (
          <SidePanelLayout
            panel={
              <Card title={t('availability.rules')}>
                <Facts facts={rules} />
              </Card>
            }
          >
            <Card flush title={t('availability.weekly')} aside={t('availability.lead')}>
              <Hours days={WEEKDAYS.map((day) => [t(`weekdays.${day}`), availability.workingHours[day]])} />
            </Card>
            {exceptions.length > 0 && (
              <Card flush title={t('availability.exceptions')}>
                <Hours days={exceptions.map(([date, day]) => [format.longDate(date), day])} />
              </Card>
            )}
          </SidePanelLayout>
        );
      }}
    </Loaded>
  );
}
