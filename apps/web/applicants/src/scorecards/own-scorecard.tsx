import type { Applicant, ApplicantStatus, Scorecard, Scorecards } from '@muster/contracts';
import { useCanHire } from '@muster/web/session';
import { Button, Card, Flex, Select, Text, useStageName, useUrlState } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { FormDialog } from './form-dialog';
import { ScorecardEditor } from './scorecard-editor';

const BEFORE_OFFER: ApplicantStatus[] = ['new', 'reviewing', 'shortlisted', 'interview'];

type NamedStage = Scorecard['stage'];

/** The stages at which people judge, and those of one's own drafts, which may since have been removed. */
function stagesOf({ pipeline }: Applicant, mine: Scorecard[]): NamedStage[] {
  const judged = pipeline.filter(({ status }) => status === 'offer' || BEFORE_OFFER.includes(status));
  return [
    ...judged,
    ...mine.map(({ stage }) => stage).filter(({ id }) => !judged.some((stage) => stage.id === id)),
  ];
}

/** A draft's, else the last round that the applicant was in: a scorecard often comes after they have moved on. */
const likelyStage = ({ status: { history } }: Applicant, mine: Scorecard[]): string | undefined =>
  (
    mine.find(({ submittedAt }) => !submittedAt) ??
    history.findLast(({ status, undone }) => !undone && BEFORE_OFFER.includes(status))
  )?.stage.id;

export function OwnScorecard({
  applicant,
  scorecards,
  isAwaited,
}: {
  applicant: Applicant;
  scorecards: Scorecards;
  isAwaited: boolean;
}): ReactNode {
  const t = useStrings();
  const stageName = useStageName();
  const canHire = useCanHire();
  const { forms, mine, others } = scorecards;
  const [params, setParams] = useUrlState();
  // Both are settled once, so that a colleague's move or scorecard does not take the form from under the writer.
  const [firstStage] = useState(() => likelyStage(applicant, mine));
  const [isWriting, setWriting] = useState(others.length === 0);
  const stages = stagesOf(applicant, mine);
  const stage = stages.find(({ id }) => id === (params.get('stage') ?? firstStage)) ?? stages[0];
  if (!stage) return null;

  const card = mine.find((own) => own.stage.id === stage.id);
  const form = forms.find(({ stageId }) => stageId === stage.id) ?? {
    stageId: stage.id,
    attributes: [],
    questions: [],
  };
  const controls = (
    <Flex gap="2" wrap="wrap" my={{ base: '1', sm: '-1' }} me="-1.5" color="fg">
      <Select
        aria-label={t('scorecards.stage')}
        root={{ w: 'auto', maxW: '52' }}
        options={stages.map((each) => ({ value: each.id, label: stageName(each) }))}
        value={stage.id}
        onChange={({ target }) => setParams({ stage: target.value }, { replace: true })}
      />
      {canHire && <FormDialog applicant={applicant} stageName={stageName(stage)} current={form} />}
    </Flex>
  );

  return (
    <Card flush title={t('scorecards.own')} aside={controls}>
      {!card?.submittedAt && (card || isWriting || isAwaited) ? (
        <ScorecardEditor key={stage.id} applicantId={applicant._id} form={form} card={card} />
      ) : (
        <Flex align="center" justify="space-between" wrap="wrap" gap="3" ps="4" pe="2.5" py="2.5" minH="13">
          <Text role="status" color="fg.muted">
            {t(card ? 'scorecards.done' : 'scorecards.notStarted')}
          </Text>
          {!card && <Button onClick={() => setWriting(true)}>{t('scorecards.start')}</Button>}
        </Flex>
      )}
    </Card>
  );
}
