// Runs on other people's sites: it brings no styles, sets no global, and writes only text.
import type { BoardJob } from '@muster/contracts';
import type { Answer } from '@muster/contracts/client';
import type { EmbedSettings } from './settings';

declare const musterEmbed: EmbedSettings;

function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

async function jobsAt(address: URL): Promise<BoardJob[]> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href} answered ${response.status}`);
  const { data, page } = (await response.json()) as Answer<'GET /careers/:slug/jobs'>;
  if (!page.nextCursor) return data;
  address.searchParams.set('cursor', page.nextCursor);
  return [...data, ...(await jobsAt(address))];
}

async function embed(script: HTMLScriptElement): Promise<void> {
  const { apiUrl, words: wordsByLanguage } = musterEmbed;
  const language = script.closest('[lang]')?.getAttribute('lang')?.slice(0, 2).toLowerCase();
  const words = wordsByLanguage[language ?? ''] ?? wordsByLanguage.en;
  if (!words) return;
  const board = `/careers/${encodeURIComponent(script.dataset.company ?? '')}`;
  const place = element('div', { class: 'muster-jobs' });
  script.after(place);

  function row({ jobUrl, title, department, place, location, language: lang }: BoardJob): HTMLElement {
    const workType = location && location.type !== 'onsite' && words?.[location.type];
    const facts = [department, place, workType].filter(Boolean).join(' · ');
    return element('li', {}, element('a', { href: jobUrl, lang }, title), ' ', element('small', {}, facts));
  }

  try {
    const jobs = await jobsAt(new URL(`${apiUrl}${board}/jobs?limit=200`, script.src));
    place.append(jobs.length > 0 ? element('ul', {}, ...jobs.map(row)) : element('p', {}, words.empty));
  } catch (error) {
    console.error('Muster could not list the jobs. Check data-company.', error);
    place.append(element('a', { href: new URL(board, script.src).href }, words.allJobs));
  }
}

if (document.currentScript instanceof HTMLScriptElement) void embed(document.currentScript);
