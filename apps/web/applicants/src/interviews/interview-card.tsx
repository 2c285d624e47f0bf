import type { Interview, SlotOffer } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  Box,
  Button,
  Card,
  CopyLink,
  List,
  ListRow,
  Notice,
  ReachNotice,
  Stack,
  Text,
  TextLink,
} from '@muster/web/ui';
import { CalendarCheck, CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

function Booking({ interview: { startTime, duration, type } }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const date = format.calendarDate(startTime);
  return (
    <ListRow align="start" wrap="wrap" py="3">
      <Box pt="0.5" color="green.fg">
        <CalendarCheck />
      </Box>
      <Box flex="1 1 14rem">
        <Text fontWeight="medium">
          {t('interviews.booked', {
            date: format.longDate(date),
            time: format.time(startTime),
            zone: format.zoneName(startTime),
          })}
        </Text>
        <Text textStyle="detail" color="fg.muted">
          {t('interviews.kind', { type: common(`interviewType.${type}`), count: duration })}
        </Text>
      </Box>
      <TextLink to={`/calendar?date=${date}`} textStyle="detail">
        {t('interviews.inCalendar')}
      </TextLink>
    </ListRow>
  );
}

function Offer({ offer }: { offer: SlotOffer }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const free = offer.slots.filter(({ available }) => available).length;
  const standing =
    offer.status === 'other-times-requested' ? 'otherTimes' : free === 0 ? 'noneFree' : 'waiting';
  return (
    <ListRow align="start" py="3">
      <Box pt="0.5" color={standing === 'waiting' ? 'accent.fg' : 'orange.fg'}>
        <CalendarClock />
      </Box>
      <Stack flex="1" minW="0" gap="3">
        <Box>
          <Text fontWeight="medium">{t(`interviews.${standing}`)}</Text>
          <Text textStyle="detail" color="fg.muted">
            {t('interviews.offer', {
              kind: t('interviews.kind', {
                type: common(`interviewType.${offer.type}`),
                count: offer.duration,
              }),
              count: free,
              time: format.dateTime(offer.createdAt),
            })}
          </Text>
        </Box>
        <CopyLink label={t('interviews.link')} url={offer.schedulingLink} />
        <ReachNotice mail link />
      </Stack>
    </ListRow>
  );
}

/** Shown once there is an offer or a booking. */
export function InterviewCard({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { data, isError, refetch } = useQuery(
    apiQuery('GET /interviews/applicant/:applicantId', { params: { applicantId } }),
  );
  if (!data) {
    const retry = <Button onClick={() => void refetch()}>{common('retry')}</Button>;
    return (
      isError && (
        <Notice tone="error" actions={retry}>
          {t('interviews.failed')}
        </Notice>
      )
    );
  }

  const { interviews, offer } = data.data;
  const openOffer = offer && offer.status !== 'withdrawn' ? offer : undefined;
  if (interviews.length === 0 && !openOffer) return null;
  return (
    <Card flush title={t('interviews.title')}>
      <List>
        {interviews.map((interview) => (
          <Booking key={interview._id} interview={interview} />
        ))}
        {openOffer && <Offer offer={openOffer} />}
      </List>
    </Card>
  );
}
