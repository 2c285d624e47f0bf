import { ArrowRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PublicJob } from '@muster/contracts';
import { focusOnArrival } from '../shared/focus';
import { useIsHydrated, usePage } from '../shared/page-context';
import { paragraphsOf, withoutBullet } from './job-text';
import { goTo } from './steps';

interface ListSectionProps {
  title: string;
  entries: string[];
  className?: string;
}

function ListSection({ title, entries, className }: ListSectionProps): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className={className}>
        {entries.map((entry, index) => (
          <li key={index} dir="auto">
            {withoutBullet(entry)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function JobDetails({ job }: { job: PublicJob }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  // Focus moves here on the way back from the form, but not when the page first opens.
  const [isReturn] = useState(isHydrated);

  return (
    <>
      <article className="prose">
        <h2 ref={isReturn ? focusOnArrival : undefined} tabIndex={-1}>
          {t('job.description')}
        </h2>
        {paragraphsOf(job.description).map((paragraph, index) => (
          <p key={index} dir="auto">
            {paragraph}
          </p>
        ))}
        <ListSection title={t('job.responsibilities')} entries={job.responsibilities} />
        <ListSection title={t('job.requirements')} entries={job.requirements} />
        <ListSection title={t('job.skills')} entries={job.skills} className="tags" />
        <ListSection title={t('job.benefits')} entries={job.benefits} />
        <ListSection
          title={t('job.questions')}
          entries={job.screeningQuestions.map(({ question }) => question)}
        />
      </article>
      <noscript>
        <p className="note">{t('job.needsScript')}</p>
      </noscript>
      <div className="invitation">
        <p id="invitation">
          <strong>{t('job.invitation')}</strong>
          <span>{t('job.invitationDetail')}</span>
        </p>
        <button
          type="button"
          className="button primary"
          aria-describedby="invitation"
          disabled={!isHydrated}
          onClick={() => goTo('personal')}
        >
          {t('apply.next')}
          <ArrowRight aria-hidden />
        </button>
      </div>
    </>
  );
}
