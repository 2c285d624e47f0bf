import type { Interview } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Facts, Notice, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';
import { ZoomButton } from './zoom-button';

function Standing({ interview }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const { status, video, type, zoomLink, cancellation } = interview;
  if (cancellation)
    return (
      <Notice
        tone="neutral"
        whiteSpace="pre-line"
        title={t(cancellation.byCandidate ? 'details.cancelledByCandidate' : 'details.cancelledByTeam')}
      >
        {cancellation.message}
      </Notice>
    );
  if (status !== 'scheduled') return null;
  if (video.state === 'failed')
    return (
      <Notice tone="warning" title={t('video.failed')}>
        {t(`video.failures.${video.failure ?? 'refused'}`)}
        <ZoomButton interview={interview} />
      </Notice>
    );
  if (video.state === 'pending') return <Notice tone="info">{t('video.pending')}</Notice>;
  return (
    type === 'video' &&
    !zoomLink && (
      <Notice tone="warning">
        {t('video.none')}
        <ZoomButton interview={interview} />
      </Notice>
    )
  );
}

export function InterviewFacts({ interview }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { span, moment } = useTimeWords();
  const { startTime, endTime, candidateTimeZone, interviewers, type, location, zoomLink, notes } = interview;
  const facts = [
    {
      label: t('details.when'),
      value: `${format.longDate(format.calendarDate(startTime))}\n${span(startTime, endTime)} ${format.zoneName(startTime)}`,
    },
    {
      label: t('details.forCandidate'),
      value:
        candidateTimeZone &&
        candidateTimeZone !== format.timeZone &&
        `${moment(startTime, candidateTimeZone)} (${format.zone(candidateTimeZone)})`,
    },
    { label: t('interviewers.label'), value: interviewers.map(({ name }) => name).join(', ') },
    { label: t(`meeting.place.${type === 'phone' ? type : 'inPerson'}`), value: location },
    {
      label: t('meeting.place.video'),
      value: interview.status === 'scheduled' && zoomLink && (
        <>
          <TextLink to={zoomLink} overflowWrap="anywhere">
            {zoomLink}
          </TextLink>
          {interview.video.source !== 'zoom' && <ZoomButton interview={interview} />}
        </>
      ),
    },
    { label: t('meeting.notes'), value: notes },
  ];
  return (
    <>
      <Standing interview={interview} />
      <Facts facts={facts.filter(({ value }) => value)} />
    </>
  );
}
