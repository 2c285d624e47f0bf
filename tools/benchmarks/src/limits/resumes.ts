import { createHmac, randomUUID } from 'node:crypto';
import { LIMITS } from '@muster/contracts/plain';
import { docxUnpackingTo, pdfOfBytes, pdfOfLevels, pdfOfPages, scanOfPages } from './files';
import {
  KB,
  MB,
  newPerson,
  refusalIn,
  refusalOf,
  until,
  type Attempt,
  type Company,
  type Limit,
} from './limit';

const SECRET = 'apply-secret';

/** An attempt lasts until the resume has been read and scored. */
export async function resumeLimits({ api, call, newJob }: Company): Promise<Limit[]> {
  const jobId = await newJob();
  await call('PUT /job-distribution/credentials/:kind', {
    params: { kind: 'indeed-apply' },
    body: { id: 'client', secret: SECRET },
  });
  const { postUrl } = await call('GET /indeed/test-application/:jobId', { params: { jobId } });

  async function outcomeFor(email: string): Promise<string | undefined> {
    const { data: rows } = await until(
      () => call('GET /applicants', { query: { search: email } }),
      ({ data: [row] }) => row && row.resume.parseStatus.status !== 'processing',
    );
    const { resume } = (await call('GET /applicants/:id', { params: { id: rows[0]?._id ?? '' } })).data;
    return resume.parseStatus.error ?? resume.warnings.find((warning) => warning.includes('not read'));
  }

  const applying =
    (make: (size: number) => Uint8Array | Promise<Uint8Array>): Limit['prepare'] =>
    async (size) => {
      const resume = new File([await make(size)], 'resume');
      const personalInfo = { ...newPerson(), phone: '312 555 0142' };
      return () =>
        call('POST /applicants/submit-application', {
          body: { personalInfo, position: { id: jobId } },
          resume,
        }).then(() => outcomeFor(personalInfo.email), refusalIn);
    };

  async function delivering(resumeBytes: number, bodyBytes = 0, address = postUrl): Promise<Attempt> {
    const file = {
      fileName: 'resume.pdf',
      data: Buffer.from(await pdfOfBytes(resumeBytes)).toString('base64'),
    };
    const applicant = { ...newPerson(), resume: { file } };
    const json = JSON.stringify({ id: randomUUID(), job: { jobId }, applicant, unknown: '' });
    const body = Buffer.from(`${json.slice(0, -2).padEnd(bodyBytes - 2, 'a')}"}`);
    const headers = { 'x-indeed-signature': createHmac('sha1', SECRET).update(body).digest('base64') };
    return async () =>
      (await refusalOf(await fetch(address, { method: 'POST', body, headers }))) ??
      outcomeFor(applicant.email);
  }

  return [
    {
      name: 'Resume from the form, bytes',
      under: [100 * KB, 1000 * KB, LIMITS.resumeBytes],
      over: 100 * MB,
      named: /5 ?MB/,
      prepare: applying(pdfOfBytes),
    },
    // Base64 leaves no room for more in a delivery.
    {
      name: 'Resume from a board, bytes',
      under: [100 * KB, 1000 * KB, LIMITS.deliveredResumeBytes],
      over: 18 * MB,
      named: /15 MB/,
      prepare: delivering,
    },
    {
      name: 'Delivery, bytes',
      under: [200 * KB, 2000 * KB, LIMITS.rawBodyBytes],
      over: 250 * MB,
      named: /25 MB/,
      prepare: (size) => delivering(10 * KB, size),
    },
    {
      name: 'Delivery to an unknown address, bytes',
      under: [],
      over: LIMITS.rawBodyBytes,
      named: /address/,
      prepare: (size) => delivering(10 * KB, size, `${api}/indeed/applications/unknown`),
    },
    {
      name: 'Resume, pages',
      under: [2, 20, LIMITS.resumePages],
      over: 5000,
      named: /50 pages/,
      prepare: applying(pdfOfPages),
    },
    {
      name: 'Resume, bytes unpacked',
      under: [100 * KB, 1000 * KB, LIMITS.resumeUnpackedBytes],
      over: 250 * MB,
      named: /50 MB/,
      prepare: applying(docxUnpackingTo),
    },
    {
      name: 'Resume, levels of drawing',
      under: [],
      over: 9,
      named: /30 seconds/,
      secondsToRefuse: LIMITS.resumeReadSeconds + 10,
      prepare: applying(pdfOfLevels),
    },
    {
      name: 'Scan, pages',
      under: [1, LIMITS.ocrPages],
      over: 50,
      named: /45 pages .* not read/,
      secondsToRefuse: LIMITS.ocrSeconds,
      prepare: applying(scanOfPages),
    },
  ];
}
