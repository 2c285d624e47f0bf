import { Check, DoorClosed, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CandidateView } from '@muster/contracts';
import { Formatted } from '../shared/formatted';
import { Layout } from '../shared/layout';
import { Outcome } from '../shared/outcome';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import { linkTo } from '../shared/trail';
import { Consent, HumanReview, SelfIdentification, Withdrawal } from './choices';
import { useCandidateView } from './use-candidate-view';
import { YourData } from './your-data';

const ICONS = { received: Check, 'not-selected': DoorClosed, withdrawn: Undo2 };

function Receipt({ view }: { view: CandidateView }): ReactElement {
  const { t } = usePage();
  const format = new Intl.DateTimeFormat(useLocale(), {
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    // The candidate's own, as soon as the browser can say.
    timeZone: useIsHydrated() ? undefined : 'UTC',
  });
  return (
    <dl className="receipt">
      <dt>{t('application.job')}</dt>
      <dd dir="auto">{view.jobTitle}</dd>
      <dt>{t('application.arrived')}</dt>
      <dd>
        <Formatted>{format.format(new Date(view.submittedAt))}</Formatted>
      </dd>
      <dt>{t('application.resume')}</dt>
      <dd dir="auto">{view.fileName}</dd>
    </dl>
  );
}

export function ApplicationPage({
  token,
  firstView,
}: {
  token: string;
  firstView: CandidateView;
}): ReactElement {
  const { t } = usePage();
  const state = useCandidateView(token, firstView);
  const { view } = state;

  return (
    <Layout brand={view} link={{ href: linkTo(view.careersUrl), label: t('common.allJobs') }} narrow>
      <div className="application">
        {/* A new state is a new outcome, whose heading takes the focus. */}
        <Outcome
          key={view.state}
          icon={ICONS[view.state]}
          isSuccess={view.state === 'received'}
          title={t(`application.states.${view.state}.title`)}
        >
          <p>
            {t(`application.states.${view.state}.text`, { name: view.firstName, company: view.companyName })}
          </p>
          <Receipt view={view} />
        </Outcome>
        <noscript>
          <p className="note">{t('application.needsScript')}</p>
        </noscript>
        <div className="card">
          {view.isOpen && <HumanReview state={state} />}
          <Consent state={state} />
          <SelfIdentification state={state} />
          {view.isOpen && <Withdrawal state={state} />}
          <YourData state={state} />
        </div>
      </div>
    </Layout>
  );
}
