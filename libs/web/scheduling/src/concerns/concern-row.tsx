import type { Concern } from '@muster/contracts';
import { VIDEO_FAILURES, type ConcernKind } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { Box, Button, Flex, ListRow, oneOf, Text, TextLink, TimeAgo } from '@muster/web/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';
import { useAction } from '../use-action';
import type { Scheduling } from '../use-scheduling';

const REMEDIES: Record<ConcernKind, 'schedule' | 'cancel' | 'change'> = {
  'other-times': 'schedule',
  'candidate-cancelled': 'schedule',
  'no-slots': 'schedule',
  rejected: 'cancel',
  withdrawn: 'cancel',
  deleted: 'cancel',
  'job-closed': 'cancel',
  'interviewer-left': 'change',
  'calendar-unchecked': 'change',
  'video-failed': 'change',
};

interface Props {
  concern: Concern;
  scheduling: Scheduling;
  /** For a list of several applicants' concerns. */
  withLink?: boolean;
}

/** Something that waits for a recruiter, with the way to settle it. */
export function ConcernRow({ concern, scheduling, withLink }: Props): ReactNode {
  const t = useStrings();
  const { moment } = useTimeWords();
  const {
    _id: concernId,
    kind,
    note,
    applicantId,
    applicantName,
    jobTitle,
    interviewId,
    startTime,
    candidateTimeZone,
  } = concern;
  const remedy = REMEDIES[kind];
  const dismiss = useAction(
    () => api('DELETE /interviews/concerns/:concernId', { params: { concernId } }),
    'interview.concern-settled',
    t('concerns.dismissFailed'),
  );

  function act(): void {
    if (remedy === 'schedule' || !interviewId || !startTime)
      scheduling.schedule({ subject: concern, again: true });
    else if (remedy === 'change') scheduling.schedule({ subject: concern, interviewId });
    else scheduling.cancel({ interviewId, applicantName, startTime, verb: 'cancel' });
  }

  return (
    <ListRow align="start" py="3" css={{}}>
      <Box pt="0.5" color="orange.fg">
        <TriangleAlert />
      </Box>
      <Flex flex="1" minW="0" align="center" wrap="wrap" columnGap="4" rowGap="2">
        <Box flex="1 1 20rem" minW="0" textStyle="detail">
          <Text fontWeight="medium">
            {t(`concerns.kinds.${kind}`, { name: applicantName, job: jobTitle, names: note })}
          </Text>
          {note && (kind === 'other-times' || kind === 'candidate-cancelled') && (
            <Box
              as="blockquote"
              my="1"
              ps="2.5"
              borderStartWidth="2px"
              borderColor="border.emphasized"
              whiteSpace="pre-line"
            >
              {note}
            </Box>
          )}
          {kind === 'video-failed' && (
            <Text>{t(`video.failures.${oneOf(VIDEO_FAILURES, note) ?? 'refused'}`)}</Text>
          )}
          <Flex wrap="wrap" columnGap="3" color="fg.muted">
            {withLink && kind !== 'deleted' && (
              <TextLink to={`/applicants/${applicantId}`}>
                {t('subject', { name: applicantName, job: jobTitle })}
              </TextLink>
            )}
            {remedy === 'schedule' && candidateTimeZone && (
              <span>{t('concerns.zone', { zone: candidateTimeZone.replaceAll('_', ' ') })}</span>
            )}
            {startTime ? (
              <time dateTime={startTime}>{moment(startTime)}</time>
            ) : (
              <TimeAgo instant={concern.createdAt} />
            )}
          </Flex>
        </Box>
        <Flex gap="2" wrap="wrap">
          <Button aria-haspopup="dialog" onClick={act}>
            {t(
              remedy === 'cancel'
                ? 'cancel.action'
                : remedy === 'change'
                  ? 'details.change'
                  : 'concerns.schedule',
            )}
          </Button>
          <Button variant="ghost" busy={dismiss.isBusy} onClick={() => dismiss.run()}>
            {t(remedy === 'cancel' ? 'cancel.keep' : 'concerns.dismiss')}
          </Button>
        </Flex>
      </Flex>
    </ListRow>
  );
}
