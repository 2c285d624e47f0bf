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
            <dd>{t(`privacy.topics.${topic}.text`, { company, hours: DRAFT_HOURS })}</dd>
          </div>
        ))}
      </dl>
      <small>{t('privacy.version', { version: PRIVACY_NOTICE_VERSION })}</small>
    </details>
  );
}
