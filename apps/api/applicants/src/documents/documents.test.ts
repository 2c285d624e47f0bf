import { expect, test } from '@jest/globals';
import { eventually, filesIn, newPanel, pdfOf, withDatabase } from '@muster/testing';

const named = async (name: string) => new File([await pdfOf()], name);

const keysOf = (applicantId: string) =>
  withDatabase('muster_applicants', (db) => db.collection('documents').distinct('file.key', { applicantId }));

test('a document is downloaded under its own name, kept from interviewers, and deleted with its file', async () => {
  const { call, params, interviewer } = await newPanel();
  const document = await named('Zeugnis Müller.pdf');
  const { data: stored } = await call('POST /applicants/:id/documents', { params, document });
  expect((await call('GET /applicants/:id', { params })).data.documents).toMatchObject([
    { id: stored.id, name: 'Zeugnis Müller.pdf', size: document.size, by: { name: 'Rita Moreno' } },
  ]);
  const download = await fetch(stored.url);
  expect(decodeURIComponent(download.headers.get('content-disposition') ?? '')).toMatch(
    /^attachment;.*''Zeugnis Müller\.pdf$/,
  );
  expect(Buffer.from(await download.arrayBuffer())).toEqual(Buffer.from(await document.arrayBuffer()));
  expect((await interviewer.call('GET /applicants/:id', { params })).data.documents).toEqual([]);

  const [key] = await keysOf(params.id);
  const remove = () =>
    call('DELETE /applicants/:id/documents/:documentId', { params: { ...params, documentId: stored.id } });
  expect(await filesIn(key)).toEqual([key]);
  await remove();
  expect(await filesIn(key)).toEqual([]);
  await expect(remove()).rejects.toMatchObject({ code: 'DOCUMENT_NOT_FOUND' });
});

test('a page named as a PDF is refused, and so is a 51st document; all go with the company', async () => {
  const { call, params, company } = await newPanel();
  const add = (document: File) => call('POST /applicants/:id/documents', { params, document });
  await expect(add(new File(['<script>alert(1)</script>'], 'cv.pdf'))).rejects.toMatchObject({
    code: 'DOCUMENT_TYPE_UNSUPPORTED',
  });
  const document = await named('reference.pdf');
  for (let count = 0; count < 49; count++) await add(document);
  const last = await Promise.allSettled([add(document), add(document)]);
  expect(last.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { message: 'An applicant may have at most 50 documents' } },
  ]);

  const [key] = await keysOf(params.id);
  await call('DELETE /companies/:companyId', {
    params: { companyId: company._id },
    body: { name: company.name },
  });
  await eventually(async () => expect([await keysOf(params.id), await filesIn(key)]).toEqual([[], []]));
});
