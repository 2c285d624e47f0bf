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

function useMoment(): (instant: string) => string {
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
  return (instant) => format.format(new Date(instant));
}

function Receipt({ view }: { view: CandidateView }): ReactElement {
  const { t } = usePage();
  const moment = useMoment();
  return (
    <dl className="receipt">
      <dt>{t('application.job')}</dt>
      <dd dir="auto">{view.jobTitle}</dd>
      <dt>{t('application.arrived')}</dt>
      <dd>
        <Formatted>{moment(view.submittedAt)}</Formatted>
      </dd>
      <dt>{t('application.resume')}</dt>
      <dd dir="auto">{view.fileName}</dd>
    </dl>
  );
}

function Interview({ schedulingLink, startTime }: NonNullable<CandidateView['interview']>): ReactElement {
  const { t } = usePage();
  const moment = useMoment();
  return (
    <section className="choice">
      <h2>{t('application.interview.title')}</h2>
      <p>
        <Formatted>
          {startTime
            ? t('application.interview.booked', { when: moment(startTime) })
            : t('application.interview.offered')}
        </Formatted>
      </p>
      <div className="choice-actions">
        <a className="button primary" href={schedulingLink}>
          {t(startTime ? 'application.interview.open' : 'application.interview.choose')}
        </a>
      </div>
    </section>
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
          {view.isOpen && firstView.interview && <Interview {...firstView.interview} />}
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
