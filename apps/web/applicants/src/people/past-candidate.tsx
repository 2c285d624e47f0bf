import type { JudgedRequirement, PastCandidate as Match } from '@muster/contracts';
import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  ApplicantStatusBadge,
  Badge,
  Box,
  Button,
  chakra,
  Flex,
  LinkButton,
  ListRow,
  Score,
  Stack,
  Text,
  TextLink,
  toast,
  useErrorMessage,
  useRejectionReasonName,
} from '@muster/web/ui';
import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const TONES = { met: 'success', partial: 'warning', missing: 'neutral' } as const;

function Evidence({ requirements }: { requirements: JudgedRequirement[] }): ReactNode {
  const t = useStrings();
  const met = requirements.filter(({ verdict }) => verdict === 'met').length;
  return (
    <chakra.details mt="1" textStyle="detail">
      <chakra.summary w="fit-content" py="1" color="fg.muted" cursor="pointer">
        {t('past.evidence', { met, total: requirements.length })}
      </chakra.summary>
      <Stack as="ul" gap="2" mt="1">
        {requirements.map(({ id, verdict, label, evidence: [first] }) => (
          <Flex as="li" key={id} direction={{ base: 'column', sm: 'row' }} align="start" columnGap="3">
            <Box w="7rem" flexShrink="0">
              <Badge tone={TONES[verdict]}>{t(`verdict.${verdict}`)}</Badge>
            </Box>
            <Box minW="0">
              <Text fontWeight="medium">{label}</Text>
              {first && <chakra.q color="fg.muted">{first.quote}</chakra.q>}
            </Box>
          </Flex>
        ))}
      </Stack>
    </chakra.details>
  );
}

export function PastCandidate({
  jobId,
  match: { applicant, aiEvaluation, rejection },
}: {
  jobId: string;
  match: Match;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const messageOf = useErrorMessage();
  const reasonName = useRejectionReasonName();
  const why = [rejection?.reason && reasonName(rejection.reason), rejection?.note]
    .filter(Boolean)
    .join(' · ');
  const name = useCommonStrings()('fullName', applicant.personalInfo);
  const {
    mutate,
    isPending,
    data: added,
  } = useMutation({
    mutationFn: () =>
      api('POST /jobs/:id/past-candidates', { params: { id: jobId }, body: { applicantId: applicant._id } }),
    onSuccess() {
      toast.success(t('past.added', { name }));
      refreshAfter('applicant.submitted');
    },
    onError: (error) => toast.error(messageOf(error, t('past.addFailed'))),
  });
  return (
    <ListRow align="start" wrap="wrap" py="3">
      <Score value={aiEvaluation.overallScore.value} />
      <Box flex="1 1 14rem" minW="0">
        <Flex align="center" columnGap="2.5" wrap="wrap">
          <TextLink to={`/applicants/${applicant._id}`}>{name}</TextLink>
          <Text textStyle="detail" color="fg.muted">
            {t('past.applied', { job: applicant.position.title, date: format.date(applicant.createdAt) })}
          </Text>
          <ApplicantStatusBadge status={applicant.status} />
        </Flex>
        {why && (
          <Text mt="0.5" textStyle="detail" color="fg.muted">
            {t('past.rejectedFor', { why })}
          </Text>
        )}
        <Text mt="0.5" textStyle="detail">
          {aiEvaluation.overallScore.reasoning}
        </Text>
        <Evidence requirements={aiEvaluation.requirements} />
      </Box>
      {added ? (
        <LinkButton to={`/applicants/${added.data._id}`} variant="ghost">
          <Check />
          {t('past.open')}
        </LinkButton>
      ) : (
        <Button busy={isPending} onClick={() => mutate()}>
          {!isPending && <Plus />}
          {t('past.add')}
        </Button>
      )}
    </ListRow>
  );
}
