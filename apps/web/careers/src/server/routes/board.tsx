import type { CareersPage, CareersRequest } from '@muster/contracts';
import { BoardPage } from '../../board/board-page';
import { type Chosen, FILTER_NAMES } from '../../board/filters';
import { redirectTo, renderProblem } from '../answers';
import { trailOf } from '../arrival';
import { renderDocument } from '../document';
import { translatorFor } from '../languages';
import { namesNothing, read } from '../records';

export async function renderBoard(request: CareersRequest): Promise<CareersPage> {
  const id = request.params.slug;
  const asked: Chosen = Object.fromEntries(
    FILTER_NAMES.map((name) => [name, request.query.get(name)?.trim()]),
  );
  const cursor = request.query.get('cursor') ?? undefined;
  const [{ status, answer }, found] = await Promise.all([
    read(request, '/careers/:slug', { id }),
    read(request, '/careers/:slug/jobs', { id, query: { ...asked, cursor } }),
  ]);
  if (!answer) return renderProblem(request, namesNothing(status) ? 'boardNotFound' : 'unavailable');
  const board = answer.data;
  if (board.slug !== id) return redirectTo(board.careersUrl, request);

  const wasRefused = found.status === 400;
  const { answer: jobs } = wasRefused ? await read(request, '/careers/:slug/jobs', { id }) : found;
  if (!jobs) return renderProblem(request, 'unavailable');

  const language = request.language ?? board.language;
  const t = translatorFor(language);
  const company = board.companyName;
  return renderDocument(request, {
    language,
    title: t('board.title', { company }),
    brand: board,
    listing: { url: board.careersUrl, description: t('board.description', { company }) },
    page: (
      <BoardPage
        board={board}
        jobs={jobs}
        chosen={wasRefused ? {} : asked}
        trail={trailOf(request, board)}
        isLaterPage={Boolean(cursor) && !wasRefused}
        wasRefused={wasRefused}
      />
    ),
  });
}
