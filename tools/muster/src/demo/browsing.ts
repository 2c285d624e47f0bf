import { PEOPLE, type Person } from './data/people';

/** What the demo's visitors do for each one who goes on to apply. */
const VISITS = ['click', 'view', 'click', 'view', 'view', 'view', 'click', 'view'] as const;

/** Visitors are told apart by their browser, since all of these come from one address. */
export async function browse(baseUrl: string, jobId: string, person: Person, source?: string): Promise<void> {
  const seed = PEOPLE.indexOf(person);
  await Promise.all(
    VISITS.slice(0, VISITS.length - (seed % 4)).map((kind, visitor) =>
      fetch(`${baseUrl}/jobs/${jobId}/visits`, {
        method: 'POST',
        body: JSON.stringify({ kind, source }),
        headers: {
          'content-type': 'application/json',
          'user-agent': `Mozilla/5.0 (X11; Linux x86_64; rv:${100 + seed}.${visitor}) Gecko/20100101 Firefox/${100 + seed}.${visitor}`,
        },
      }).then((response) => response.arrayBuffer()),
    ),
  );
}
