import { z } from 'zod';
import { hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, pathId } from '../core/fields';
import { runWorkflows } from './changes';
import { parseStatus } from './schemas';
import { uploadResume } from './scoring-endpoints';

const archiveUpload = z
  .object({
    _id: id,
    fileName: z.string(),
    status: z.enum(['unpacking', 'reading', 'completed', 'failed']),
    error: z.string().optional().describe('Why the whole archive was refused'),
    files: z.array(
      parseStatus.extend({
        name: z.string().describe('Its path in the archive'),
        applicantId: id.optional().describe('A file that failed without one was not taken in'),
        isRepeat: z.boolean(),
      }),
    ),
    total: z.int().optional().describe('How long `files` will be, once the archive has been opened'),
    skipped: z.int().describe('Files that an operating system added, such as those under `__MACOSX`'),
  })
  .meta({ id: 'ArchiveUpload' });
export type ArchiveUpload = z.output<typeof archiveUpload>;

export const uploadArchive = endpoint({
  id: 'applicants.uploadArchive',
  method: 'POST',
  path: '/applicants/upload-archive',
  summary: 'Add an applicant to a job for each of up to 1,000 resumes in a ZIP file',
  access: hiringTeam,
  upload: 'archive',
  body: uploadResume.body.extend({ runWorkflows: runWorkflows.default(false) }),
  status: 201,
  output: data(archiveUpload),
});

export const archiveStatus = endpoint({
  id: 'applicants.archiveStatus',
  method: 'GET',
  path: '/applicants/archive-status/:archiveId',
  summary: 'What became of each file in an uploaded archive. It is known for a day',
  access: hiringTeam,
  params: z.object({ archiveId: pathId }),
  output: data(archiveUpload),
});
