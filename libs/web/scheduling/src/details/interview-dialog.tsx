import type { Interview } from '@muster/contracts';
import { useCanHire } from '@muster/web/session';
import {
  Button,
  CopyLink,
  Dialog,
  Flex,
  FocusKeeper,
  LinkButton,
  Loaded,
  ReachNotice,
  RowsSkeleton,
  Stack,
  Text,
  TextLink,
  useLocation,
} from '@muster/web/ui';
import { CalendarClock, Video } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConcernNotices } from '../concerns/concern-notices';
import { useInterview } from '../queries';
import { useStrings } from '../strings';
import { useScheduling } from '../use-scheduling';
import { InterviewBadges } from './badges';
import { InterviewFacts } from './interview-facts';
import { OutcomeButtons } from './outcome-buttons';

interface DetailsProps {
  interview: Interview & { schedulingLink?: string };
  onSaved?(interview: Interview): void;
}

function Details({ interview, onSaved }: DetailsProps): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const [scheduling, dialogs] = useScheduling(onSaved);
  const { _id: interviewId, applicantId, applicantName, startTime, schedulingLink, zoomLink } = interview;
  const isScheduled = interview.status === 'scheduled';
  const isOff = interview.status === 'cancelled' || interview.status === 'missed';
  const applicantPath = `/applicants/${applicantId}`;
  const isElsewhere = useLocation().pathname !== applicantPath;

  return (
    <Stack gap="4">
      <Flex align="center" justify="space-between" gap="2" wrap="wrap" textStyle="detail">
        <Flex gap="2" wrap="wrap">
          <InterviewBadges interview={interview} />
        </Flex>
        {isElsewhere && (
          <Flex wrap="wrap" columnGap="4">
            <TextLink to={applicantPath}>{t('details.applicant')}</TextLink>
            <TextLink to={`${applicantPath}?tab=resume`}>{t('details.resume')}</TextLink>
            <TextLink to={`${applicantPath}?tab=scorecards`}>{t('details.scorecard')}</TextLink>
          </Flex>
        )}
      </Flex>
      <ConcernNotices interview={interview} />
      <InterviewFacts interview={interview} />
      {isScheduled && schedulingLink && (
        <Stack gap="2">
          <Text textStyle="detail" color="fg.muted">
            {t('details.link')}
          </Text>
          <CopyLink label={t('details.link')} url={schedulingLink} />
          <ReachNotice link />
        </Stack>
      )}
      <Flex gap="2" wrap="wrap" pt="4" borderTopWidth="1px" _empty={{ display: 'none' }}>
        {isScheduled && zoomLink && (
          <LinkButton to={zoomLink} variant="solid">
            <Video />
            {t('details.join')}
          </LinkButton>
        )}
        <OutcomeButtons interview={interview} />
        {isOff && canHire && (
          <Button onClick={() => scheduling.schedule({ subject: interview, again: true })}>
            <CalendarClock />
            {t('concerns.schedule')}
          </Button>
        )}
        {isScheduled && canHire && (
          <>
            <Button onClick={() => scheduling.schedule({ subject: interview, interviewId })}>
              <CalendarClock />
              {t('details.change')}
            </Button>
            <Button
              variant="danger"
              onClick={() => scheduling.cancel({ interviewId, applicantName, startTime, verb: 'cancel' })}
            >
              {t('cancel.action')}
            </Button>
          </>
        )}
      </Flex>
      {dialogs}
    </Stack>
  );
}

interface Props extends Pick<DetailsProps, 'onSaved'> {
  /** It is open while there is one. */
  interviewId?: string;
  onClose(): void;
}

export function InterviewDialog({ interviewId, onClose, onSaved }: Props): ReactNode {
  const t = useStrings();

  // What it shows outlasts its closing, which is animated.
  const [shownId, setShownId] = useState(interviewId);
  if (interviewId && interviewId !== shownId) setShownId(interviewId);
  const query = useInterview(shownId);
  const interview = query.data?.data;

  return (
    <Dialog
      closable
      open={Boolean(interviewId)}
      onClose={onClose}
      title={interview ? t('details.title', { name: interview.applicantName }) : t('details.untitled')}
      description={interview?.jobTitle}
    >
      <FocusKeeper>
        <Loaded query={query} failure={t('loadFailed')} skeleton={<RowsSkeleton rows={4} />}>
          {({ data }) => <Details interview={data} onSaved={onSaved} />}
        </Loaded>
      </FocusKeeper>
    </Dialog>
  );
}
