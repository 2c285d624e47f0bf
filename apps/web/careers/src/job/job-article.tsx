import type { ReactElement } from 'react';
import type { PublicQuestion } from '@muster/contracts';
import { useFocusOnArrival } from '../shared/focus';
import { usePage } from '../shared/page-context';
import { type ShownJob, withoutBullet } from './job-text';

interface ListSectionProps {
  title: string;
  entries: string[];
  className?: string;
}

export function ListSection({ title, entries, className }: ListSectionProps): ReactElement | null {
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

function Questions({ questions }: { questions: PublicQuestion[] }): ReactElement | null {
  const { t } = usePage();
  if (questions.length === 0) return null;
  return (
    <>
      <h2>{t('job.questions')}</h2>
      <ul>
        {questions.map(({ id, question, options, required }) => (
          <li key={id} dir="auto">
            {question}
            <small>
              {[options.join(' / '), !required && t('common.optional')].filter(Boolean).join(' · ')}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function JobArticle({ job }: { job: ShownJob }): ReactElement {
  const { t } = usePage();
  const focus = useFocusOnArrival();
  return (
    <article className="prose" aria-label={t('job.description')} ref={focus} tabIndex={-1}>
      <h2>{t('job.description')}</h2>
      {/* The jobs service has sanitised it. */}
      <div dir="auto" dangerouslySetInnerHTML={{ __html: job.descriptionHtml }} />
      <ListSection title={t('job.responsibilities')} entries={job.responsibilities} />
      <ListSection title={t('job.requirements')} entries={job.requirements} />
      <ListSection title={t('job.skills')} entries={job.skills} className="tags" />
      <ListSection title={t('job.benefits')} entries={job.benefits} />
      <Questions questions={job.screeningQuestions} />
    </article>
  );
}
