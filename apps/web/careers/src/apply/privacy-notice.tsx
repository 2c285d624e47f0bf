import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { PRIVACY_NOTICE_VERSION } from '@muster/contracts/plain';
import { usePage } from '../shared/page-context';
import { DRAFT_HOURS } from './saved-draft';
import type { ApplicationForm } from './use-application';

const TOPICS = ['holder', 'purpose', 'software', 'identity', 'retention', 'rights', 'device'] as const;

export function PrivacyNotice({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const company = form.job.companyName;

  function retention(): string {
    const terms = form.retention;
    if (!terms) return t('privacy.periods.unknown', { company });
    if (!terms.isApplied) return t('privacy.topics.retention.text', { company });
    const months = (count: number): string => t('privacy.periods.months', { count });
    const periods = {
      applications: months(terms.applicationMonths),
      messages: months(terms.communicationMonths),
      totals: months(terms.analyticsMonths),
    };
    return [
      t('privacy.periods.text', periods),
      terms.asksToRenew && t('privacy.periods.renewal'),
      t(terms.keepsHired ? 'privacy.periods.hiredOrHeld' : 'privacy.periods.held', { company }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    // The visitor may unfold it before the script arrives.
    <details className="privacy" suppressHydrationWarning>
      <summary>
        {t('privacy.title')}
        <ChevronDown aria-hidden />
      </summary>
      <dl>
        {TOPICS.filter((topic) => form.asksSelfIdentification || topic !== 'identity').map((topic) => (
          <div key={topic}>
            <dt>{t(`privacy.topics.${topic}.title`)}</dt>
            <dd>
              {topic === 'retention'
                ? retention()
                : t(`privacy.topics.${topic}.text`, { company, hours: DRAFT_HOURS })}
            </dd>
          </div>
        ))}
      </dl>
      <small>{t('privacy.version', { version: PRIVACY_NOTICE_VERSION })}</small>
    </details>
  );
}
