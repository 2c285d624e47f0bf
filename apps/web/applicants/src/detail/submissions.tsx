import type { Applicant, ScreeningAnswer } from '@muster/contracts';
import { onApiOrigin } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Badge, Card, Facts, Flex, Notice, Prose, Section, Stack, Text, TextLink } from '@muster/web/ui';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

type Submission = Omit<Applicant['furtherSubmissions'][number], 'resume'> & {
  resume?: { url?: string; fileName?: string };
};

function Answer({ type, answer, knockOut }: ScreeningAnswer): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <Flex wrap="wrap" align="center" columnGap="2">
      {type === 'date' ? format.longDate(answer) : answer}
      {knockOut && <Badge tone="warning">{t('application.knockOut')}</Badge>}
    </Flex>
  );
}

function ConsentCard({ consent, humanReview }: Applicant): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { privacyNoticeVersion: version, keepForOtherJobs, at } = consent;
  return (
    <Card title={t('privacy.title')}>
      <Facts
        templateColumns={{ sm: 'repeat(3, minmax(0, 1fr))' }}
        facts={[
          {
            label: t('privacy.notice'),
            value: version ? t('privacy.version', { version }) : t('privacy.notShown'),
          },
          {
            label: t('privacy.otherJobs'),
            value: keepForOtherJobs ? t('privacy.given', { date: format.date(at) }) : t('privacy.notGiven'),
          },
          { label: t('privacy.review'), value: humanReview ? t('privacy.asked') : t('privacy.notAsked') },
        ]}
      />
    </Card>
  );
}

function SubmissionCard({
  title,
  submission,
  flagged,
}: {
  title: string;
  submission: Submission;
  flagged?: boolean;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const { submittedAt, personalInfo, resume, coverLetter, screeningAnswers } = submission;
  const flag = (
    <Badge tone="warning">
      <Flag />
      {t('application.notScored')}
    </Badge>
  );

  return (
    <Card title={title} aside={flagged && flag}>
      <Stack gap="5">
        <Facts
          templateColumns={{ sm: 'repeat(3, minmax(0, 1fr))' }}
          facts={[
            { label: t('application.submitted'), value: format.dateTime(submittedAt) },
            {
              label: t('resume.title'),
              value: resume?.url && <TextLink to={onApiOrigin(resume.url)}>{resume.fileName}</TextLink>,
            },
            { label: t('contact.name'), value: common('fullName', personalInfo) },
            { label: t('contact.phone'), value: personalInfo.phone },
            { label: t('contact.location'), value: personalInfo.location },
          ]}
        />
        {screeningAnswers.length > 0 && (
          <Section level="h3" title={t('application.answers')}>
            <Facts
              facts={screeningAnswers.map((given) => ({
                label: given.question,
                value: <Answer {...given} />,
              }))}
            />
          </Section>
        )}
        <Section level="h3" title={t('application.coverLetter')}>
          {coverLetter ? <Prose>{coverLetter}</Prose> : <Text color="fg.muted">{common('notProvided')}</Text>}
        </Section>
      </Stack>
    </Card>
  );
}

export function Submissions({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const { furtherSubmissions, createdAt } = applicant;
  return (
    <Stack gap="4">
      {furtherSubmissions.length > 0 && (
        <Notice tone="warning" title={t('application.flagged', { count: furtherSubmissions.length })}>
          {t('application.flaggedAdvice')}
        </Notice>
      )}
      <SubmissionCard title={t('application.title')} submission={{ ...applicant, submittedAt: createdAt }} />
      <ConsentCard {...applicant} />
      {furtherSubmissions.map((submission, index) => (
        <SubmissionCard
          key={index}
          flagged
          title={t('application.further', { number: index + 1 })}
          submission={submission}
        />
      ))}
    </Stack>
  );
}
