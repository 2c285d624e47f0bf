import type { SlotOffer } from '@muster/contracts';
import { api } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, Button, CopyLink, Flex, ListRow, ReachNotice, Stack, Text, toast } from '@muster/web/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useAction } from '../use-action';

export function OfferRow({ offer }: { offer: SlotOffer }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const withdraw = useAction(
    async () => {
      await api('DELETE /interviews/offers/:offerId', { params: { offerId: offer._id } });
      toast.success(t('offer.withdrawn'));
    },
    'interview.offer-withdrawn',
    t('offer.withdrawFailed'),
  );
  const free = offer.slots.filter(({ available }) => available).length;
  const standing =
    offer.status === 'other-times-requested' ? 'stillOpen' : free === 0 ? 'noneFree' : 'waiting';
  const type = offer.staffing === 'pool' ? 'disjunction' : 'conjunction';
  const what = [
    common(`interviewType.${offer.type}`),
    common('minutes', { count: offer.duration }),
    new Intl.ListFormat(format.locale, { type }).format(offer.interviewers.map(({ name }) => name)),
    t('offer.free', { number: free }),
  ];
  const when = [
    t(offer.isAutomatic ? 'offer.sentAutomatically' : 'offer.sent', {
      when: format.dateTime(offer.createdAt),
    }),
    offer.nudgedAt && t('offer.nudged', { when: format.date(offer.nudgedAt) }),
    t('offer.expires', { when: format.dateTime(offer.expiresAt) }),
  ];

  return (
    <ListRow align="start" py="3" css={{}}>
      <Box pt="0.5" color={standing === 'noneFree' ? 'orange.fg' : 'accent.fg'}>
        <CalendarClock />
      </Box>
      <Stack flex="1" minW="0" gap="3">
        <Flex align="start" wrap="wrap" gap="2">
          <Box flex="1 1 16rem" minW="0">
            <Text fontWeight="medium">{t(`offer.${standing}`)}</Text>
            <Box textStyle="detail" color="fg.muted">
              <Text>{what.join(' · ')}</Text>
              <Text>{when.filter(Boolean).join(' · ')}</Text>
              {offer.unreadableCalendars.length > 0 && (
                <Text color="orange.fg">
                  {t('unreadable', { names: offer.unreadableCalendars.map(({ name }) => name).join(', ') })}
                </Text>
              )}
            </Box>
          </Box>
          <Button busy={withdraw.isBusy} onClick={() => withdraw.run()}>
            {t('offer.withdraw')}
          </Button>
        </Flex>
        <CopyLink label={t('offer.link')} url={offer.schedulingLink} />
        <ReachNotice mail link />
      </Stack>
    </ListRow>
  );
}
