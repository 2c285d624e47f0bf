import type { CareersPage, CareersRequest, Employer } from '@muster/contracts';
import { type Problem, ProblemPage, PROBLEMS } from '../shared/problem-page';
import { linkTo } from '../shared/trail';
import { trailOf } from './arrival';
import { renderDocument } from './document';
import { translatorFor } from './languages';

export function renderProblem(request: CareersRequest, problem: Problem, known?: Employer): CareersPage {
  const language = known?.language ?? request.language ?? 'en';
  const employer = known && { ...known, boardLink: linkTo(known.careersUrl, trailOf(request, known)) };
  return renderDocument(request, {
    status: PROBLEMS[problem].status,
    language,
    title: translatorFor(language)(`problems.${problem}.title`),
    brand: known,
    page: <ProblemPage problem={problem} employer={employer} />,
  });
}

/** No browser stores it, so a board can take an earlier name back without a loop. */
export function redirectTo(address: string, { query }: CareersRequest): CareersPage {
  const search = query.toString();
  return { status: 301, body: '', headers: { location: linkTo(address) + (search && `?${search}`) } };
}
