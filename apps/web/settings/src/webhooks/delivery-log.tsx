import type { Webhook, WebhookDelivery } from '@muster/contracts';
import { WEBHOOK_DELIVERY_STATES, WEBHOOK_LIMITS } from '@muster/contracts/plain';
import { api, apiPages, keepPreviousData, useInfiniteQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  ActionButton,
  Badge,
  Box,
  Card,
  chakra,
  EmptyState,
  Flex,
  List,
  Loaded,
  LoadMore,
  oneOf,
  Select,
  Stack,
  Text,
  TimeAgo,
  toast,
  useUrlState,
} from '@muster/web/ui';
import { ChevronRight, RotateCw, ScrollText, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { FOLLOWED } from './following';
import { useStrings } from './strings';

const TONES = { pending: 'warning', delivered: 'success', failed: 'error' } as const;

function DeliveryRow({
  delivery,
  replay,
}: {
  delivery: WebhookDelivery;
  replay(): Promise<unknown>;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { _id, payload, state, attempts, nextAttemptAt, createdAt } = delivery;
  const outcomeOf = ({ status, failure }: (typeof attempts)[number]): string =>
    failure ? t(`failures.${failure}`) : t('log.status', { status });
  const last = attempts.at(-1);

  return (
    <li>
      <chakra.details css={{ '&[open] > summary > svg': { rotate: '90deg' } }}>
        <Flex
          as="summary"
          align="center"
          gap="2.5"
          px="4"
          py="var(--row-y)"
          cursor="pointer"
          outlineOffset="-2px"
          _hover={{ bg: 'bg.subtle' }}
        >
          <ChevronRight />
          <Box flex="1" minW="0">
            <Text fontWeight="medium">{t(`events.${payload.type}`)}</Text>
            <Text textStyle="detail" color="fg.muted">
              <TimeAgo instant={createdAt} />
              {last && state !== 'delivered' && ` · ${outcomeOf(last)}`}
            </Text>
          </Box>
          <Badge tone={TONES[state]}>{t(`log.states.${state}`)}</Badge>
        </Flex>
        <Stack gap="2.5" px="4" pb="4" textStyle="detail">
          <chakra.pre
            p="3"
            borderRadius="l2"
            bg="bg.subtle"
            fontFamily="mono"
            fontSize="xs"
            whiteSpace="pre-wrap"
            overflowWrap="anywhere"
          >
            {`webhook-id: ${_id}\n\n${JSON.stringify(payload, null, 2)}`}
          </chakra.pre>
          <Box color="fg.muted">
            {attempts.map((attempt) => (
              <Text key={attempt.at}>
                {t('log.attempt', {
                  at: format.dateTime(attempt.at),
                  outcome: outcomeOf(attempt),
                  milliseconds: format.number(attempt.milliseconds),
                })}
              </Text>
            ))}
            {nextAttemptAt && <Text>{t('log.next', { at: format.dateTime(nextAttemptAt) })}</Text>}
          </Box>
          <ActionButton alignSelf="start" run={replay} failure={t('log.sendFailed')}>
            <RotateCw />
            {t('log.replay')}
          </ActionButton>
        </Stack>
      </chakra.details>
    </li>
  );
}

export function DeliveryLog({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useStrings();
  const [url, setUrl] = useUrlState();
  const state = oneOf(WEBHOOK_DELIVERY_STATES, url.get('state'));
  const params = { webhookId: webhook._id };
  const log = useInfiniteQuery({
    ...apiPages('GET /webhooks/:webhookId/deliveries', { params, query: { state, limit: 20 } }),
    ...FOLLOWED,
    placeholderData: keepPreviousData,
  });
  const show = (): Promise<unknown> => log.refetch();

  async function sendTest(): Promise<void> {
    await api('POST /webhooks/:webhookId/test', { params });
    if (state) setUrl({ state: undefined }, { replace: true });
    else await show();
  }

  async function replayFailed(): Promise<void> {
    const { count } = (await api('POST /webhooks/:webhookId/replay', { params })).data;
    toast.success(count === 0 ? t('log.noneFailed') : t('log.replaying', { count }));
  }

  return (
    <Card flush title={t('log.title')} aside={t('log.kept', { days: WEBHOOK_LIMITS.logDays })}>
      <Flex gap="2" wrap="wrap" p="3" borderBottomWidth="1px">
        <Select
          aria-label={t('log.filter')}
          root={{ w: { base: 'full', sm: '44' }, me: 'auto' }}
          placeholder={t('log.all')}
          options={WEBHOOK_DELIVERY_STATES.map((value) => ({ value, label: t(`log.states.${value}`) }))}
          value={state ?? ''}
          onChange={({ target }) => setUrl({ state: target.value }, { replace: true })}
        />
        <ActionButton run={replayFailed} failure={t('log.sendFailed')}>
          <RotateCw />
          {t('log.replayFailed')}
        </ActionButton>
        <ActionButton run={sendTest} failure={t('log.sendFailed')}>
          <Send />
          {t('log.test')}
        </ActionButton>
      </Flex>
      <Loaded query={log} failure={t('log.loadFailed')}>
        {({ rows }) =>
          rows.length === 0 ? (
            <EmptyState icon={<ScrollText />} title={t(state ? 'log.noMatch' : 'log.empty')} />
          ) : (
            <>
              <List>
                {rows.map((delivery) => (
                  <DeliveryRow
                    key={delivery._id}
                    delivery={delivery}
                    replay={() =>
                      api('POST /webhooks/:webhookId/deliveries/:deliveryId/replay', {
                        params: { ...params, deliveryId: delivery._id },
                      }).then(show)
                    }
                  />
                ))}
              </List>
              <LoadMore query={log} failure={t('log.loadFailed')} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
