import type { ErrorCode } from '@muster/contracts/plain';
import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useFormat, useServerWords } from '@muster/web/i18n';
import { Badge, Box, Button, Card, Flex, List, ListRow, Loaded, Notice, Stack, Text } from '@muster/web/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureRow } from '../analytics/figures';
import { Findings } from './findings';
import { Failure } from './parts';
import { useStrings } from './strings';
import { useExchangeText } from './use-exchange-text';

type Health = Answer<'GET /indeed/health-check'>['healthCheck'];

const TONES = {
  healthy: 'success',
  valid: 'success',
  warning: 'warning',
  expiring: 'warning',
  'not-https': 'warning',
  error: 'error',
  invalid: 'error',
  unreachable: 'error',
} as const;

function Check({
  name,
  status,
  lines,
}: {
  name: string;
  status: keyof typeof TONES;
  lines: (string | false | undefined)[];
}): ReactNode {
  const t = useStrings();
  return (
    <ListRow align="start">
      <Box flex="1" minW="0">
        <Text fontWeight="medium">{name}</Text>
        {lines.filter(Boolean).map((line, index) => (
          <Text key={index} textStyle="detail" color="fg.muted">
            {line}
          </Text>
        ))}
      </Box>
      <Badge tone={TONES[status]}>{t(`health.status.${status}`)}</Badge>
    </ListRow>
  );
}

function Checks({ health }: { health: Health }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const exchangeText = useExchangeText();
  const { feed, delivery, certificate, sslCertificateStatus } = health;
  const { jobCount = 0, errorCount = 0, warningCount = 0 } = feed.validation ?? {};
  const counts = [
    t('result.jobs', { number: jobCount }),
    t('result.errors', { number: errorCount }),
    t('result.warnings', { number: warningCount }),
  ];
  return (
    <List>
      <Check
        name={t('health.feed')}
        status={health.xmlFeedStatus}
        lines={[exchangeText(feed), feed.validation && counts.join(' · ')]}
      />
      <Check
        name={t('application.url')}
        status={health.postUrlStatus}
        lines={[
          exchangeText(delivery),
          !delivery.hasCredentials && t('health.noCredentials'),
          (health.isLocal || sslCertificateStatus === 'not-https') && t('health.needsPublic'),
        ]}
      />
      <Check
        name={t('health.certificate')}
        status={sslCertificateStatus}
        lines={[
          sslCertificateStatus === 'not-https' && t('health.needsHttps'),
          certificate.expiresAt && t('health.expires', { date: format.date(certificate.expiresAt) }),
          certificate.problem,
        ]}
      />
    </List>
  );
}

function Deliveries({ health }: { health: Health }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useServerWords();
  const { averageResponseTime: ms, lastApplicationReceived: last, failuresToday } = health;
  return (
    <Card title={t('health.deliveries')} aside={t('health.withoutTests')}>
      <FigureRow
        figures={[
          { label: t('health.today'), value: format.number(health.totalApplicationsToday) },
          { label: t('health.failedToday'), value: format.number(health.failedApplicationsToday) },
          {
            label: t('health.average'),
            value: ms === null ? t('health.none') : t('health.ms', { ms: format.number(ms) }),
          },
          { label: t('health.last'), value: last ? format.dateTime(last) : t('health.none') },
        ]}
      />
      {failuresToday.length > 0 && (
        <List mt="3" borderTopWidth="1px">
          {failuresToday.map(({ code, status, message, count }) => (
            <ListRow key={code} px="0" textStyle="detail">
              <Badge tone="error">{status}</Badge>
              <Text flex="1">{words.error({ code: code as ErrorCode, message })}</Text>
              <Text>{format.number(count)}</Text>
            </ListRow>
          ))}
        </List>
      )}
    </Card>
  );
}

export function HealthTab(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const check = useQuery({
    ...apiQuery('GET /indeed/health-check', { query: { timeZone: format.timeZone } }),
    // Each check reads the whole feed.
    refetchOnWindowFocus: false,
  });
  return (
    <Loaded query={check} failure={t('health.failed')}>
      {({ healthCheck: health }) => (
        <Stack gap="4">
          <Flex gap="3" align="center" wrap="wrap">
            <Button variant="solid" busy={check.isFetching} onClick={() => void check.refetch()}>
              <RefreshCw />
              {t('health.run')}
            </Button>
            <Text textStyle="detail" color="fg.muted" role="status">
              {t('health.checked', { time: format.dateTime(health.checkedAt) })}
            </Text>
          </Flex>
          <Failure error={check.error} title={t('health.failed')} />
          {health.isLocal && <Notice tone="warning">{t('health.local', { origin: health.origin })}</Notice>}
          <Card flush title={t('health.checks')}>
            <Checks health={health} />
          </Card>
          <Deliveries health={health} />
          {health.feed.validation && health.feed.validation.findings.length > 0 && (
            <Card title={t('health.findings')}>
              <Findings validation={health.feed.validation} />
            </Card>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
