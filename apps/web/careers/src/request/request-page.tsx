import { Check, Clock, DoorClosed, ShieldQuestionMark } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RequestView } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { Alert } from '../shared/alert';
import { Formatted } from '../shared/formatted';
import { Layout } from '../shared/layout';
import { useLongDate } from '../shared/long-date';
import { Outcome } from '../shared/outcome';
import { useIsHydrated, usePage } from '../shared/page-context';
import { linkTo } from '../shared/trail';

const ICONS = {
  unconfirmed: ShieldQuestionMark,
  open: Clock,
  done: Check,
  expired: Clock,
  declined: DoorClosed,
};

function stepOf({ state, kind, copy }: RequestView): keyof typeof ICONS {
  if (state === 'working') return 'open';
  return state === 'done' && kind === 'copy' && !copy ? 'expired' : state;
}

/** Opening it changes nothing, since mail scanners open links too. */
export function RequestPage({ token, firstView }: { token: string; firstView: RequestView }): ReactElement {
  const { t, api } = usePage();
  const longDate = useLongDate();
  const isHydrated = useIsHydrated();
  const [view, setView] = useState(firstView);
  const [isPending, setIsPending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { kind, copy, reason } = view;
  const step = stepOf(view);
  const words = step === 'unconfirmed' || step === 'done' ? (`${step}.${kind}` as const) : step;

  async function confirm(): Promise<void> {
    setFailure(undefined);
    setIsPending(true);
    try {
      setView((await api('POST /privacy-requests/:token/confirm', { params: { token } })).data);
    } catch (error) {
      setFailure(
        t(
          error instanceof ApiError && error.code === 'LINK_INVALID'
            ? 'request.linkExpired'
            : 'request.failed',
        ),
      );
    }
    setIsPending(false);
  }

  return (
    <Layout brand={view} link={{ href: linkTo(view.careersUrl), label: t('common.allJobs') }} narrow>
      <Outcome key={step} icon={ICONS[step]} isSuccess={step === 'done'} title={t(`request.${words}.title`)}>
        <p>
          <Formatted>
            {t(`request.${words}.text`, {
              company: view.companyName,
              date: longDate(copy?.expiresAt ?? view.dueAt),
            })}
          </Formatted>
        </p>
        {reason && (step === 'open' || step === 'declined') && (
          <p dir="auto">{t('request.reason', { reason })}</p>
        )}
        {failure && <Alert>{failure}</Alert>}
        {step === 'unconfirmed' && (
          <>
            <noscript>
              <p className="note">{t('request.needsScript')}</p>
            </noscript>
            <button
              type="button"
              className={kind === 'erasure' ? 'button danger' : 'button primary'}
              disabled={!isHydrated}
              aria-disabled={isPending}
              onClick={() => void confirm()}
            >
              {t(`request.unconfirmed.${kind}.action`)}
            </button>
          </>
        )}
        {copy && (
          <a className="button primary" href={copy.url}>
            {t('request.download')}
          </a>
        )}
      </Outcome>
    </Layout>
  );
}
