import type { Interview } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  Box,
  Button,
  Card,
  Flex,
  FocusKeeper,
  LinkButton,
  List,
  ListRow,
  Notice,
  Text,
  TextLink,
} from '@muster/web/ui';
import { CalendarCheck, CalendarX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConcernRow } from '../concerns/concern-row';
import { InterviewBadges } from '../details/badges';
import { InterviewDialog } from '../details/interview-dialog';
import { useInterviewsOf } from '../queries';
import { useStrings } from '../strings';
import { useScheduling } from '../use-scheduling';
import { OfferRow } from './offer-row';

function Booking({ interview, onOpen }: { interview: Interview; onOpen(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const { startTime, duration, interviewers, status, zoomLink } = interview;
  const date = format.calendarDate(startTime);
  const isOff = status === 'cancelled' || status === 'missed';
  return (
    <ListRow align="start" py="3" css={{}}>
      <Box pt="0.5" color={isOff ? 'fg.subtle' : 'green.fg'}>
        {isOff ? <CalendarX /> : <CalendarCheck />}
      </Box>
      <Flex flex="1" minW="0" align="center" wrap="wrap" columnGap="4" rowGap="2">
        <Box flex="1 1 16rem" minW="0">
          <Text fontWeight="medium" color={isOff ? 'fg.muted' : undefined}>
            {t(status === 'scheduled' ? 'card.booked' : 'card.past', {
              date: format.longDate(date),
              time: format.time(startTime),
              zone: format.zoneName(startTime),
            })}
          </Text>
          <Flex align="center" wrap="wrap" gap="2" mt="1" textStyle="detail" color="fg.muted">
            <InterviewBadges interview={interview} />
            {[common('minutes', { count: duration }), interviewers.map(({ name }) => name).join(', ')].join(
              ' · ',
            )}
          </Flex>
        </Box>
        <Flex align="center" wrap="wrap" gap="3">
          {status === 'scheduled' && (
            <TextLink to={`/calendar?date=${date}`} hideBelow="sm" textStyle="detail">
              {t('card.inCalendar')}
            </TextLink>
          )}
          {status === 'scheduled' && zoomLink && <LinkButton to={zoomLink}>{t('details.join')}</LinkButton>}
          <Button aria-haspopup="dialog" onClick={onOpen}>
            {t('card.details')}
          </Button>
        </Flex>
      </Flex>
    </ListRow>
  );
}

/** Shown once there is an offer, an interview or a concern. */
export function ApplicantInterviews({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [scheduling, dialogs] = useScheduling();
  const [openId, setOpenId] = useState<string>();
  const { data, isError, refetch } = useInterviewsOf(applicantId);
  if (!data) {
    const retry = <Button onClick={() => void refetch()}>{common('retry')}</Button>;
    return (
      isError && (
        <Notice tone="error" actions={retry}>
          {t('card.failed')}
        </Notice>
      )
    );
  }

  const { interviews, offer, concerns } = data.data;
  const isOffered = offer?.status === 'open' || offer?.status === 'other-times-requested';
  return (
    <FocusKeeper _empty={{ display: 'none' }}>
      {(isOffered || interviews.length + concerns.length > 0) && (
        <Card flush title={t('card.title')}>
          <List>
            {concerns.map((concern) => (
              <ConcernRow key={concern._id} concern={concern} scheduling={scheduling} />
            ))}
            {isOffered && <OfferRow offer={offer} />}
            {interviews.map((interview) => (
              <Booking key={interview._id} interview={interview} onOpen={() => setOpenId(interview._id)} />
            ))}
          </List>
        </Card>
      )}
      <InterviewDialog interviewId={openId} onClose={() => setOpenId(undefined)} />
      {dialogs}
    </FocusKeeper>
  );
}
