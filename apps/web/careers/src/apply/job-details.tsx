import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Invitation, INVITATION_ID } from '../job/invitation';
import { JobArticle } from '../job/job-article';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { ApplicationForm } from './use-application';

export function JobDetails({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  return (
    <>
      <JobArticle job={form.job} />
      <Invitation>
        <button
          type="button"
          className="button primary"
          aria-describedby={INVITATION_ID}
          disabled={!isHydrated}
          onClick={() => form.goTo('personal')}
        >
          {t('apply.next')}
          <ArrowRight aria-hidden />
        </button>
      </Invitation>
    </>
  );
}
