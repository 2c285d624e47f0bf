import { LIMITS, WORKFLOW_LIMITS } from '@muster/contracts/plain';
import { csvOf } from '@muster/spreadsheet';
import { tableOf } from '../import-files';
import { zipOfResumes } from './files';
import { newPerson, refusalIn, until, type Company, type Limit } from './limit';

async function importApplicants(call: Company['call'], count: number): Promise<string[]> {
  const file = new File(
    [`Name,Tags\n${Array.from({ length: count }, (_, row) => `Ada Quill${row},bulk`).join('\n')}`],
    'people.csv',
  );
  const params = { importId: (await call('POST /imports', { file, body: {} })).data._id };
  const settled = (): Promise<unknown> =>
    until(
      () => call('GET /imports/:importId', { params }),
      ({ data }) => !data.state.endsWith('ing'),
    );
  await settled();
  await call('POST /imports/:importId/start', { params });
  await settled();

  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const { data, page } = await call('GET /applicants', {
      query: { tag: 'bulk', limit: LIMITS.maxPageSize, cursor },
    });
    ids.push(...data.map(({ _id }) => _id));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return ids;
}

/** An attempt lasts until the work in the background has ended. */
export async function batchLimits({ call, newJob }: Company): Promise<Limit[]> {
  const jobId = await newJob();
  let applicants: Promise<string[]> | undefined;
  let tries = 0;

  return [
    {
      name: 'ZIP, resumes',
      under: [10, 100, LIMITS.bulkApplicants],
      over: 50_000,
      named: /1,000/,
      async prepare(size) {
        const input = {
          body: { jobId: await newJob() },
          archive: new File([zipOfResumes(size)], 'resumes.zip'),
        };
        return () =>
          call('POST /applicants/upload-archive', input).then(async ({ data: { _id: archiveId } }) => {
            const { data } = await until(
              () => call('GET /applicants/archive-status/:archiveId', { params: { archiveId } }),
              (answer) => ['completed', 'failed'].includes(answer.data.status),
            );
            return data.error ?? data.files.find(({ error }) => error)?.error;
          }, refusalIn);
      },
    },
    {
      name: 'Bulk action, applicants',
      under: [10, 100, LIMITS.bulkApplicants],
      over: 30_000,
      named: /1,000/,
      async prepare(size) {
        const imported = await (applicants ??= importApplicants(call, LIMITS.bulkApplicants));
        const ids = Array.from({ length: size }, (_, index) => imported[index % imported.length] ?? '');
        return () =>
          call('POST /bulk-actions', {
            body: { action: { kind: 'tag', tags: [`bulk ${tries++}`] }, ids },
          }).then(async ({ data: { _id: bulkId } }) => {
            const { data } = await until(
              () => call('GET /bulk-actions/:bulkId', { params: { bulkId } }),
              (answer) => answer.data.state === 'done',
            );
            return data.changed === size ? undefined : `${data.changed} were changed`;
          }, refusalIn);
      },
    },
    {
      name: 'Import’s preview, rows',
      under: [1000, 10_000],
      over: 3 * LIMITS.importRows,
      named: /100,000 rows/,
      secondsToRefuse: 60,
      prepare(size) {
        const file = new File([csvOf(tableOf(size))], 'people.csv');
        return async () => {
          const params = { importId: (await call('POST /imports', { file, body: {} })).data._id };
          const { data } = await until(
            () => call('GET /imports/:importId', { params }),
            (answer) => answer.data.state !== 'checking',
          );
          if (!data.error) await call('DELETE /imports/:importId', { params });
          return data.error;
        };
      },
    },
    {
      name: 'Workflow chain, steps',
      under: [1, WORKFLOW_LIMITS.chainDepth],
      over: 40,
      named: /chain-limit/,
      async prepare(size) {
        const chain = tries++;
        const tag = (step: number): string => `chain ${chain}.${step}.`;
        for (let step = 0; step < size; step++)
          await call('POST /workflows', {
            body: {
              name: tag(step),
              trigger: {
                type: 'on_tag_add',
                conditions: [{ field: 'tags', operator: 'contains', value: tag(step) }],
              },
              actions: [
                { type: 'remove_tag', config: { tag: tag(step) } },
                { type: 'add_tag', config: { tag: tag(step + 1) } },
              ],
            },
          });
        const { _id: id } = (
          await call('POST /applicants', { body: { personalInfo: newPerson(), position: { jobId } } })
        ).data;
        return async () => {
          await call('PATCH /applicants/:id/tags', { params: { id }, body: { add: [tag(0)] } });
          const { data: runs } = await until(
            () => call('GET /workflow-runs', { query: { applicantId: id } }),
            ({ data }) =>
              data.some(({ state, depth }) => state === 'stopped' || (state === 'done' && depth === size)),
          );
          return runs.find(({ state }) => state === 'stopped')?.steps[0]?.reason;
        };
      },
    },
  ];
}
