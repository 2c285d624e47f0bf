import { useCommonStrings } from '@muster/web/i18n';
import {
  ApplicantStatusBadge,
  Badge,
  Box,
  Card,
  chakra,
  IconButton,
  Loaded,
  Page,
  TextLink,
  TimeAgo,
} from '@muster/web/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { movedTo } from '../board/own-moves';
import { NoteComposer } from '../notes/note-composer';
import { ActionBar } from './action-bar';
import { Panes, PanesSkeleton } from './panes';
import { useReviewed } from './queries';
import type { Reason } from './reason-picker';
import type { Command, ReviewState } from './reviewer';
import { useStrings } from './strings';

interface Props {
  id: string;
  isAnonymous: boolean;
  state: ReviewState;
  reasons: Reason[];
  send(command: Command): void;
  /** What stays the same from one applicant to the next. */
  controls: ReactNode;
}

/** The applicant whose turn it is. */
export function Turn({ id, isAnonymous, state, reasons, send, controls }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const query = useReviewed(id, isAnonymous);
  const heading = state.heading[id];
  const applicant = query.data && (heading ? movedTo(query.data.applicant, heading) : query.data.applicant);
  const name =
    applicant && !isAnonymous
      ? common('fullName', applicant.personalInfo).trim()
      : t('alias', { number: state.run.place + 1 });
  const closeNote = (): void => send({ type: 'cancel' });

  const note = state.mode === 'noting' && (
    <Card
      flexShrink="0"
      overflow="visible"
      title={t('noteOn', { name })}
      aside={
        <IconButton label={common('close')} my="-2" me="-2" onClick={closeNote}>
          <X />
        </IconButton>
      }
      onKeyDown={(event) => event.key === 'Escape' && !event.defaultPrevented && closeNote()}
    >
      <NoteComposer applicantId={id} autoFocus onDone={closeNote} />
    </Card>
  );

  return (
    <Page
      title={name}
      documentTitle={t('documentTitle', { name })}
      badges={
        applicant && (
          <>
            <ApplicantStatusBadge status={applicant.status} />
            {applicant.humanReview && <Badge tone="info">{t('humanReview')}</Badge>}
          </>
        )
      }
      subtitle={
        <chakra.span display="flex" flexWrap="wrap" columnGap="3" minH="1lh">
          {applicant && (
            <>
              <span>{applicant.position.title}</span>
              <TimeAgo instant={applicant.createdAt} />
              {!isAnonymous && <TextLink to={`/applicants/${id}`}>{t('open')}</TextLink>}
            </>
          )}
        </chakra.span>
      }
      actions={controls}
    >
      <Box srOnly aria-live="polite">
        {applicant && name}
      </Box>
      <ActionBar applicant={applicant} state={state} reasons={reasons} send={send} />
      <Loaded query={query} failure={t('applicantFailed')} skeleton={<PanesSkeleton />}>
        {({ applicant: { resume }, material }) => (
          <Panes key={id} material={material} parseStatus={resume.parseStatus} note={note} />
        )}
      </Loaded>
    </Page>
  );
}
