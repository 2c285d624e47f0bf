import type { CareersPage, CareersRequest } from '@muster/contracts';
import { ApplicationPage } from '../../application/application-page';
import { ReplyPage } from '../../reply/reply-page';
import { RequestPage } from '../../request/request-page';
import { SchedulePage } from '../../schedule/schedule-page';
import { renderProblem } from '../answers';
import { renderDocument } from '../document';
import { translatorFor } from '../languages';
import { namesNothing, read } from '../records';

export async function renderApplication(request: CareersRequest): Promise<CareersPage> {
  const { token = '' } = request.params;
  const { status, answer } = await read(request, '/applications/:token', { id: token });
  if (!answer) return renderProblem(request, namesNothing(status) ? 'linkInvalid' : 'unavailable');
  const view = answer.data;
  return renderDocument(request, {
    language: view.language,
    title: translatorFor(view.language)('application.title'),
    brand: view,
    script: 'application',
    page: <ApplicationPage token={token} firstView={view} />,
  });
}

export async function renderRequest(request: CareersRequest): Promise<CareersPage> {
  const { token = '' } = request.params;
  const { status, answer } = await read(request, '/privacy-requests/:token', { id: token });
  if (!answer) return renderProblem(request, namesNothing(status) ? 'linkInvalid' : 'unavailable');
  const view = answer.data;
  return renderDocument(request, {
    language: view.language,
    title: translatorFor(view.language)('request.title'),
    brand: view,
    script: 'request',
    page: <RequestPage token={token} firstView={view} />,
  });
}

export async function renderReply(request: CareersRequest): Promise<CareersPage> {
  const { token = '' } = request.params;
  const { status, answer } = await read(request, '/replies/:token', { id: token });
  if (!answer) return renderProblem(request, namesNothing(status) ? 'linkInvalid' : 'unavailable');
  const page = answer.data;
  return renderDocument(request, {
    language: page.language,
    title: translatorFor(page.language)('reply.title'),
    brand: page,
    script: 'reply',
    page: <ReplyPage token={token} firstPage={page} />,
  });
}

export async function renderSchedule(request: CareersRequest): Promise<CareersPage> {
  const { token = '' } = request.params;
  const { status, answer } = await read(request, '/interviews/slots/:token', { id: token });
  if (!answer) return renderProblem(request, namesNothing(status) ? 'linkInvalid' : 'offerUnavailable');
  const offer = answer.data;
  const language = request.language ?? offer.language;
  return renderDocument(request, {
    language,
    title: translatorFor(language)('schedule.title'),
    brand: offer,
    script: 'schedule',
    page: <SchedulePage token={token} firstOffer={offer} />,
  });
}
