import type { ApplicantPrivacy } from '@muster/contracts';
import { api, apiQuery, onApiOrigin, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Button,
  Card,
  Flex,
  LinkButton,
  Loaded,
  Notice,
  Stack,
  Text,
  TextLink,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { Download, FileArchive } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Remove } from '../detail/use-removal';
import { EraseButton } from './erase-button';
import { HoldButton } from './hold-button';
import { useStrings } from './strings';

/** A copy's signed address is good for 15 minutes. */
const ADDRESS_REFRESH_MS = 10 * 60_000;
const WHILE_RUNNING_MS = 3000;

function Copy({ id, copy }: { id: string; copy: ApplicantPrivacy['copy'] }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const start = useMutation({
    mutationFn: () => api('POST /applicants/:id/copy', { params: { id } }),
    onSuccess: () => refreshAfter('privacy.changed'),
    onError: (error) => toast.error(messageOf(error, t('copy.failed'))),
  });
  const isRunning = start.isPending || copy?.state === 'running';
  return (
    <>
      <Button busy={isRunning} onClick={() => start.mutate()}>
        {!isRunning && <FileArchive />}
        {t('copy.make')}
      </Button>
      {copy?.file && !isRunning && (
        <LinkButton to={onApiOrigin(copy.file.url)}>
          <Download />
          {t('copy.download')}
        </LinkButton>
      )}
    </>
  );
}

function Standing({
  privacy: { hold, companyHold, requests, erasesAt, copy },
}: {
  privacy: ApplicantPrivacy;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const holding = hold ?? companyHold;
  return (
    <>
      {holding ? (
        <Notice tone="warning" title={t(hold ? 'hold.own' : 'hold.company')}>
          <Text whiteSpace="pre-line">{holding.reason}</Text>
          <Text>{t('hold.placed', { name: holding.by.name, date: format.date(holding.at) })}</Text>
        </Notice>
      ) : (
        <Text textStyle="detail" color="fg.muted">
          {erasesAt ? t('erasesAt', { date: format.date(erasesAt) }) : t('noDate')}
        </Text>
      )}
      {requests.map(({ _id, kind, dueAt }) => (
        <TextLink key={_id} to="/settings/privacy" textStyle="detail">
          {t(`asks.${kind}`, { date: format.date(dueAt) })}
        </TextLink>
      ))}
      <Text role="status" textStyle="detail" color="fg.muted" _empty={{ srOnly: true }}>
        {copy && t(`copy.${copy.state}`, { date: format.dateTime(copy.createdAt) })}
      </Text>
    </>
  );
}

export function PrivacyCard({ id, remove }: { id: string; remove: Remove }): ReactNode {
  const t = useStrings();
  const query = useQuery({
    ...apiQuery('GET /applicants/:id/privacy', { params: { id } }),
    refetchInterval: ({ state }) =>
      state.data?.data.copy?.state === 'running' ? WHILE_RUNNING_MS : ADDRESS_REFRESH_MS,
  });
  return (
    <Card title={t('title')}>
      <Loaded query={query} failure={t('loadFailed')}>
        {({ data: privacy }) => (
          <Stack gap="3">
            <Standing privacy={privacy} />
            <Flex gap="2" wrap="wrap">
              <Copy id={id} copy={privacy.copy} />
              <HoldButton id={id} isHeld={privacy.hold !== null} />
              <EraseButton id={id} privacy={privacy} remove={remove} />
            </Flex>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
