import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { LIMITS } from '@muster/contracts/plain';
import { pdfOfBytes } from './files';
import { KB, MB, newPerson, refusalIn, refusalOf, type Attempt, type Company, type Limit } from './limit';

export async function requestLimits({ api, token, call, newJob }: Company): Promise<Limit[]> {
  const { data: applicant } = await call('POST /applicants', {
    body: { personalInfo: newPerson(), position: { jobId: await newJob() } },
  });
  const authorization = `Bearer ${token}`;

  // This endpoint hands the whole of any JSON to a service.
  const signing = (payload: string): Attempt => {
    const body = Buffer.from(`{"secret":"s","payload":${payload}}`);
    const headers = { authorization, 'content-type': 'application/json' };
    return () => fetch(`${api}/indeed/generate-signature`, { method: 'POST', body, headers }).then(refusalOf);
  };
  const searching =
    (search: string): Attempt =>
    () =>
      fetch(`${api}/applicants?${new URLSearchParams({ search })}`, { headers: { authorization } }).then(
        refusalOf,
      );
  const words = (length: number): string =>
    Array.from({ length }, (_, index) => `w${index} OR `)
      .join('')
      .slice(0, length - 1) + 'a';

  return [
    {
      name: 'Document, bytes',
      under: [100 * KB, 1000 * KB, LIMITS.documentBytes],
      over: 100 * MB,
      named: /10 ?MB/,
      async prepare(size) {
        const document = new File([await pdfOfBytes(size)], 'letter.pdf');
        return () =>
          call('POST /applicants/:id/documents', { params: { id: applicant._id }, document }).then(
            () => undefined,
            refusalIn,
          );
      },
    },
    {
      name: 'JSON, bytes',
      under: [10 * KB, 100 * KB, LIMITS.jsonBytes],
      over: 100 * MB,
      named: /1 MB/,
      prepare: (size) => signing(`[${'{},'.repeat((size - 30) / 3)}0]`),
    },
    {
      name: 'JSON, levels',
      under: [3, 30, LIMITS.jsonDepth],
      over: 500_000,
      named: /32 levels/,
      prepare: (size) => signing('['.repeat(size - 1) + ']'.repeat(size - 1)),
    },
    {
      name: 'Search, characters',
      under: [30, 300, LIMITS.searchCharacters],
      over: 100_000,
      named: /1,?000 characters/,
      prepare: (size) => searching(words(size)),
    },
    {
      name: 'Search, levels',
      under: [1, LIMITS.searchDepth],
      over: 200,
      named: /10 levels/,
      prepare: (size) => searching(`${'(a '.repeat(size)}${')'.repeat(size)}`),
    },
    {
      name: 'Import, bytes',
      under: [],
      over: 10 * LIMITS.importBytes,
      named: /1 GB/,
      prepare: (size) => async () => {
        const headers = {
          authorization,
          'content-type': 'multipart/form-data; boundary=b',
          'content-length': size,
        };
        const sending = request(`${api}/imports`, { method: 'POST', headers });
        sending.write('--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\nName\n');
        const [answer] = (await once(sending, 'response')) as [IncomingMessage];
        const { message } = (await json(answer)) as { message: string };
        sending.destroy();
        return message;
      },
    },
  ];
}
