import { type ReactElement, useMemo } from 'react';
import type { CandidateOffer, PublicJob } from '@muster/contracts';
import { createClient } from '@muster/contracts/client';
import { ApplyPage } from './apply/apply-page';
import { SchedulePage } from './schedule/schedule-page';
import { PageContext } from './shared/page-context';
import { type Problem, ProblemPage } from './shared/problem-page';
import { createTranslate, type Language } from './shared/translate';

export const ROOT_ID = 'page';
export const DATA_ID = 'page-data';

export type Content =
  | { kind: 'apply'; job: PublicJob }
  | { kind: 'schedule'; token: string; offer: CandidateOffer }
  | { kind: 'problem'; problem: Problem };

/** All that a page is rendered from, on the server and again in the browser. */
export interface PageData {
  content: Content;
  language: Language;
  apiUrl: string;
}

export function Page({ content, language, apiUrl }: PageData): ReactElement {
  const tools = useMemo(
    () => ({ t: createTranslate(language), language: language.code, api: createClient({ baseUrl: apiUrl }) }),
    [language, apiUrl],
  );
  return (
    <PageContext value={tools}>
      {content.kind === 'apply' && <ApplyPage job={content.job} />}
      {content.kind === 'schedule' && <SchedulePage token={content.token} firstOffer={content.offer} />}
      {content.kind === 'problem' && <ProblemPage problem={content.problem} />}
    </PageContext>
  );
}
