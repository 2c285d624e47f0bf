import type { DecisionRecord } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, Facts, Flex, LoadedPage, Page, Text, useParams } from '@muster/web/ui';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Evaluation } from './evaluation';
import { Moves } from './moves';
import { useStrings } from './strings';

/** Without the app's frame and controls, and in black on white whatever the theme. */
const ON_PAPER = `@media print {
  body :not(main, main *, :has(main)), main :is(a, button) { display: none !important }
  :has(main), main { display: block !important; height: auto !important; margin: 0 !important; padding: 0 !important; overflow: visible !important }
  * { color: black !important; background: none !important; border-color: silver !important; color-scheme: light !important }
}`;

function Actions({ record }: { record: DecisionRecord }): ReactNode {
  const t = useStrings();
  return (
    <Flex gap="2">
      <Button asChild type={undefined}>
        <a
          href={`data:application/json;charset=utf-8,${encodeURIComponent(JSON.stringify(record, null, 2))}`}
          download={`decision-record-${record.applicantId}.json`}
        >
          <Download />
          {t('download')}
        </a>
      </Button>
      <Button variant="solid" onClick={() => window.print()}>
        <Printer />
        {t('print')}
      </Button>
    </Flex>
  );
}

function Application({ record }: { record: DecisionRecord }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { resume, knockOuts, corrected } = record;
  const yesOrNo = (isSo: boolean): string => t(isSo ? 'yes' : 'no');
  return (
    <Card title={t('application.title')}>
      <Facts
        templateColumns={{ sm: '1fr 1fr' }}
        facts={[
          { label: t('application.applied'), value: format.dateTime(record.appliedAt) },
          { label: t('application.notice'), value: record.privacyNoticeVersion ?? t('none') },
          { label: t('application.resume'), value: resume?.fileName ?? t('none') },
          ...(resume
            ? [
                {
                  label: t('application.fingerprint'),
                  value: (
                    <Text fontSize="xs" wordBreak="break-all">
                      {resume.sha256}
                    </Text>
                  ),
                },
              ]
            : []),
          { label: t('application.corrected'), value: yesOrNo(corrected.length > 0) },
          { label: t('application.humanReview'), value: yesOrNo(record.humanReview) },
          {
            label: t('application.knockOuts'),
            value: knockOuts.map(({ question, answer }) => `${question} – ${answer}`).join('\n') || t('none'),
          },
        ]}
      />
    </Card>
  );
}

export function DecisionPage(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { id = '' } = useParams();
  const query = useQuery(apiQuery('GET /applicants/:id/decision-record', { params: { id } }));
  const back = { to: `/applicants/${id}`, label: t('back') };

  return (
    <LoadedPage query={query} failure={t('failed')} back={back}>
      {({ data: record }) => (
        <Page
          narrow
          title={t('title')}
          subtitle={[record.name, record.job.title].filter(Boolean).join(' · ')}
          back={back}
          actions={<Actions record={record} />}
        >
          <style>{ON_PAPER}</style>
          <Application record={record} />
          <Moves record={record} />
          {record.evaluations.map((evaluation, index) => (
            <Evaluation key={index} evaluation={evaluation} number={record.evaluations.length - index} />
          ))}
          <Text textStyle="detail" color="fg.muted">
            {record.evaluations.length === 0 && `${t('neverScored')} `}
            {record.hasEarlierEvaluations && `${t('earlierLeftOut')} `}
            {t('footer', { at: format.dateTime(record.madeAt), zone: format.zone(format.timeZone) })}
          </Text>
        </Page>
      )}
    </LoadedPage>
  );
}
