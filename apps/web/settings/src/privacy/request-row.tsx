import type { PrivacyRequest } from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import { api, refreshAfter } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, Button, ConfirmDialog, Flex, ListRow, Text, useNow } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { PersonName } from './person-name';
import { ReasonDialog } from './reason-dialog';
import { useStrings } from './strings';

const SOON_DAYS = 7;

function Standing({ request: { state, kind, dueAt } }: { request: PrivacyRequest }): ReactNode {
  const t = useStrings();
  const count = Math.ceil((Date.parse(dueAt) - useNow()) / DAY_MS);
  if (state === 'done') return <Badge tone="success">{t(`requests.done.${kind}`)}</Badge>;
  if (state === 'declined') return <Badge>{t('requests.declined')}</Badge>;
  if (state === 'working') return <Badge tone="info">{t(`requests.working.${kind}`)}</Badge>;
  if (count <= 0) return <Badge tone="error">{t('requests.overdue')}</Badge>;
  return <Badge tone={count <= SOON_DAYS ? 'warning' : 'neutral'}>{t('requests.daysLeft', { count })}</Badge>;
}

function Answers({ request }: { request: PrivacyRequest }): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState<'fulfil' | 'extend' | 'decline'>();
  const { _id: requestId, kind, applicant, isHeld, isExtended } = request;
  const who = { name: applicant?.name || applicant?.email };
  const params = { requestId };
  const onClose = (): void => setOpen(undefined);
  const refresh = (): void => refreshAfter('privacy.changed');

  return (
    <Flex gap="2" wrap="wrap">
      <Button
        aria-haspopup="dialog"
        variant={kind === 'erasure' ? 'danger' : 'outline'}
        disabled={kind === 'erasure' && isHeld}
        onClick={() => setOpen('fulfil')}
      >
        {t(`fulfil.${kind}.action`)}
      </Button>
      {!isExtended && (
        <Button aria-haspopup="dialog" variant="ghost" onClick={() => setOpen('extend')}>
          {t('extend.start')}
        </Button>
      )}
      <Button aria-haspopup="dialog" variant="ghost" onClick={() => setOpen('decline')}>
        {t('decline.start')}
      </Button>
      <ConfirmDialog
        open={open === 'fulfil'}
        title={t(`fulfil.${kind}.title`, who)}
        description={t(`fulfil.${kind}.description`)}
        action={t(`fulfil.${kind}.confirm`)}
        failure={t('failed')}
        onConfirm={() => api('POST /privacy/requests/:requestId/fulfil', { params }).then(refresh)}
        onClose={onClose}
      />
      {(['extend', 'decline'] as const).map((answer) => (
        <ReasonDialog
          key={answer}
          open={open === answer}
          title={t(`${answer}.title`, who)}
          description={t(`${answer}.description`)}
          action={t(`${answer}.action`)}
          onSubmit={(body) =>
            api(`POST /privacy/requests/:requestId/${answer}`, { params, body }).then(refresh)
          }
          onClose={onClose}
        />
      ))}
    </Flex>
  );
}

export function RequestRow({ request }: { request: PrivacyRequest }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { kind, state, applicant, receivedAt, dueAt, closedAt, answeredBy, reason, isHeld, hasFailed } =
    request;
  const details = [
    t(`kinds.${kind}`),
    t('requests.received', { date: format.date(receivedAt) }),
    t(request.isExtended ? 'requests.extendedTo' : 'requests.due', { date: format.date(dueAt) }),
    closedAt && t('requests.answered', { date: format.date(closedAt), name: answeredBy?.name }),
  ];
  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Box flex="1 1 16rem" minW="0">
        <Flex align="center" wrap="wrap" columnGap="2" rowGap="1">
          <PersonName applicant={applicant} />
          <Standing request={request} />
          {state === 'open' && kind === 'erasure' && isHeld && (
            <Badge tone="warning">{t('holds.badge')}</Badge>
          )}
          {hasFailed && state === 'open' && <Badge tone="error">{t('requests.copyFailed')}</Badge>}
        </Flex>
        <Text mt="0.5" textStyle="detail" color="fg.muted">
          {details.filter(Boolean).join(' · ')}
        </Text>
        {state === 'open' && kind === 'erasure' && request.copyUntil && (
          <Text textStyle="detail" color="orange.fg">
            {t('requests.copyWaits', { date: format.date(request.copyUntil) })}
          </Text>
        )}
        {reason && (
          <Text textStyle="detail" color="fg.muted" whiteSpace="pre-line">
            {reason}
          </Text>
        )}
      </Box>
      {state === 'open' && <Answers request={request} />}
    </ListRow>
  );
}
