import type { Applicant, JobOffer } from '@muster/contracts';
import { firstStageOf } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Badge, Button, Card, Dialog, Facts, Loaded, Prose, RowsSkeleton, Stack, Text } from '@muster/web/ui';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStatusChange } from '../status/use-status-change';
import { useStrings } from '../strings';
import { OfferForm } from './offer-form';

const TONES = { pending: 'info', accepted: 'success', declined: 'error', rescinded: 'neutral' } as const;

function Terms({ pay, startDate, outcome, terms }: JobOffer): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <Stack gap="3">
      <Facts
        templateColumns={{ sm: 'repeat(3, minmax(0, 1fr))' }}
        facts={[
          {
            label: t('offer.pay'),
            value: pay && `${format.money(pay.amount, pay.currency)} ${t(`offer.periods.${pay.period}`)}`,
          },
          { label: t('offer.startDate'), value: startDate && format.longDate(startDate) },
          {
            label: t('offer.outcome'),
            value: <Badge tone={TONES[outcome]}>{t(`offer.outcomes.${outcome}`)}</Badge>,
          },
        ]}
      />
      {terms && <Prose>{terms}</Prose>}
    </Stack>
  );
}

/** Shown at the offer and hired stages, and wherever an applicant who had an offer has gone since. */
export function OfferCard({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const moveTo = useStatusChange(applicant);
  const query = useQuery(apiQuery('GET /applicants/:id/offer', { params: { id: applicant._id } }));
  const offer = query.data?.data ?? null;
  const isShown = offer !== null || open || ['offer', 'hired'].includes(applicant.status.current);
  const job = useQuery({
    ...apiQuery('GET /jobs/:id', { params: { id: applicant.position.jobId } }),
    enabled: isShown,
  });
  if (!isShown) return null;

  const close = (): void => setOpen(false);
  const action = t(offer ? 'offer.edit' : 'offer.record');
  const edit = query.data && (
    <Button my="-1" me="-1.5" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {offer ? <Pencil /> : <Plus />}
      {action}
    </Button>
  );
  return (
    <Card title={t('offer.title')} aside={edit}>
      <Loaded query={query} failure={t('offer.failed')} skeleton={<RowsSkeleton rows={1} />}>
        {({ data }) => (data ? <Terms {...data} /> : <Text color="fg.muted">{t('offer.none')}</Text>)}
      </Loaded>
      {offer?.outcome === 'accepted' && applicant.status.current === 'offer' && (
        <Button variant="solid" mt="3" onClick={() => moveTo(firstStageOf(applicant.pipeline, 'hired'))}>
          {t('offer.hire')}
        </Button>
      )}
      <Dialog open={open} onClose={close} title={t('offer.title')} description={t('offer.lead')}>
        {job.isLoading ? (
          <RowsSkeleton rows={3} />
        ) : (
          <OfferForm applicant={applicant} offer={offer} salary={job.data?.data.salary} onDone={close} />
        )}
      </Dialog>
    </Card>
  );
}
