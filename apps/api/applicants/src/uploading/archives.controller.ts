import { api, LIMITS, type ArchiveUpload, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, readersLanguage, withContext } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { phrase, wordingFrom } from '@muster/wording';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { presentParseStatus } from '../applicant/present';
import { JobCopies } from '../jobs/job-copies';
import { archiveCollection, type ArchiveEntry, type ArchiveRecord } from './archive';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };
import { unpackArchive } from './queues';
import { uploadCollection, type UploadRecord } from './uploads';
import { ZIP_LIMITS } from './zip';

const { uploadArchive, archiveStatus } = api.archives;

const word = wordingFrom({ en, es, fr, de });
const FIGURES = {
  files: ZIP_LIMITS.files,
  unpacked: ZIP_LIMITS.unpackedBytes / 2 ** 20,
  each: LIMITS.resumeBytes / 2 ** 20,
};
const say = (key: string): string => word<string>(phrase(key, FIGURES), readersLanguage());

@Controller()
export class ArchivesController {
  constructor(
    @InjectModel(archiveCollection.name) private readonly archives: Model<ArchiveRecord>,
    @InjectModel(uploadCollection.name) private readonly uploads: Model<UploadRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Handles(uploadArchive)
  async upload({
    body: { jobId, runWorkflows },
    file,
  }: RequestOf<typeof uploadArchive>): Promise<ReplyOf<typeof uploadArchive>> {
    await this.jobs.undeleted(jobId);
    return this.transactions.run(async () => {
      const { _id } = await this.archives.create({ jobId, file, entries: [], skipped: 0 });
      await withContext({ skipsWorkflows: !runWorkflows }, () =>
        this.tasks.schedule(unpackArchive, { archiveId: _id }),
      );
      return { data: { _id, fileName: file.name, status: 'unpacking', files: [], skipped: 0 } };
    });
  }

  @Handles(archiveStatus)
  async status({ params }: RequestOf<typeof archiveStatus>): Promise<ReplyOf<typeof archiveStatus>> {
    const { _id, file, entries, total, skipped, fault, expiresAt } = found(
      await this.archives.findById(params.archiveId).lean(),
      'UPLOAD_NOT_FOUND',
    );
    const files = await this.outcomesOf(entries);
    const isRead = files.every(({ status }) => status !== 'processing');
    const status = fault ? 'failed' : !expiresAt ? 'unpacking' : isRead ? 'completed' : 'reading';
    return {
      data: {
        _id,
        fileName: file.name,
        status,
        error: fault && say(`archive.${fault}`),
        files,
        total,
        skipped,
      },
    };
  }

  private async outcomesOf(entries: ArchiveEntry[]): Promise<ArchiveUpload['files']> {
    const ids = { $in: entries.flatMap(({ uploadId }) => uploadId ?? []) };
    const uploads = await this.uploads.find({ _id: ids }).select('applicantId').lean();
    const repeats = new Set(await this.uploads.distinct('_id', { _id: ids, repeatText: { $exists: true } }));
    const applicants = await this.applicants
      .find({ _id: { $in: uploads.flatMap(({ applicantId }) => applicantId ?? []) } })
      .select('parseStatus')
      .lean();
    const applicantIds = new Map(uploads.map(({ _id, applicantId }) => [_id, applicantId]));
    const readings = new Map(applicants.map(({ _id, parseStatus }) => [_id, parseStatus]));

    return entries.map(({ name, uploadId = '', fault }) => {
      if (fault) return { name, status: 'failed', error: say(`entry.${fault}`), isRepeat: false };
      const applicantId = applicantIds.get(uploadId);
      if (!applicantId && applicantIds.has(uploadId)) return { name, status: 'processing', isRepeat: false };
      const isRepeat = repeats.has(uploadId);
      const reading = !isRepeat && applicantId && readings.get(applicantId);
      return {
        name,
        applicantId,
        isRepeat,
        ...(reading ? presentParseStatus(reading) : { status: 'completed' }),
      };
    });
  }
}
