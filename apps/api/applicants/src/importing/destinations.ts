// Which job and stage each of a file's labels leads to.
import { createHash } from 'node:crypto';
import {
  firstStageOf,
  type ApplicantStatus,
  type ImportChoices,
  type JobOutline,
  type Language,
  type Stage,
} from '@muster/contracts';
import { isNameOfStatus, keyOf, ownWords, statusOfStage } from '@muster/importing';

export interface Destination extends Omit<JobOutline, 'status'> {
  isNew: boolean;
}

export interface StagePlan {
  stage: Stage;
  keepsName: boolean;
  /** The pipeline lacks it. */
  isNew: boolean;
}

/** A label of signs alone has no key, and stands for itself. */
export const labelKey = (label: string): string => keyOf(label) || label;

const digest = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

export const stagePrefixOf = (importId: string): string => `import-${importId}-`;

export class Destinations {
  private readonly byId: Map<string, Destination>;
  private readonly byTitle = new Map<string, Destination>();
  private readonly chosenJobs: Map<string, string>;
  private readonly chosenStages: Map<string, ImportChoices['stages'][number]>;
  private readonly byLabel = new Map<string, Destination>();

  constructor(
    private readonly run: { _id: string; language: Language },
    choices: ImportChoices,
    private readonly known: { jobs: JobOutline[]; defaultPipeline: Stage[] },
  ) {
    this.byId = new Map(known.jobs.map(({ status, ...job }) => [job._id, { ...job, isNew: false }]));
    // Of namesakes, an active job comes first, and then the newest.
    const ranked = known.jobs.toSorted(
      (one, other) => Number(other.status === 'active') - Number(one.status === 'active'),
    );
    for (const { _id, title } of ranked.reverse()) {
      const job = this.byId.get(_id);
      if (job) this.byTitle.set(labelKey(title), job);
    }
    this.chosenJobs = new Map(choices.jobs.map(({ name, job }) => [labelKey(name), job]));
    this.chosenStages = new Map(choices.stages.map((stage) => [labelKey(stage.name), stage]));
  }

  /** A new job's id follows from the import and the title, so that an attempt after a crash makes no second one. */
  jobOf({ job: label, department }: { job: string; department: string }): Destination {
    const remembered = this.byLabel.get(label);
    if (remembered) return remembered;
    const { _id: importId, language } = this.run;
    const chosen = this.chosenJobs.get(labelKey(label));
    const title = chosen ?? (label || ownWords('job', language));
    const key = labelKey(title);
    const job = (chosen ? this.byId.get(chosen) : undefined) ??
      this.byTitle.get(key) ?? {
        _id: importId.slice(0, 8) + digest(importId + key, 16),
        title,
        department: label ? department : '',
        language,
        pipeline: this.known.defaultPipeline,
        isNew: true,
      };
    if (job.isNew) this.byTitle.set(key, job);
    this.byLabel.set(label, job);
    return job;
  }

  /** A stage of the job with that name, else the first of the status that the label only names, else a new one. */
  stageOf({ pipeline }: Destination, label: string): StagePlan {
    const key = labelKey(label);
    const chosen = this.chosenStages.get(key);
    const first = (status: ApplicantStatus): StagePlan => ({
      stage: firstStageOf(pipeline, status),
      keepsName: false,
      isNew: false,
    });
    if (!label || chosen?.keepsName === false) return first(chosen?.status ?? 'new');

    const namesake = pipeline.find(({ name }) => labelKey(name) === key);
    const status = chosen?.status ?? namesake?.status ?? statusOfStage(label);
    if (namesake?.status === status)
      return { stage: namesake, keepsName: !isNameOfStatus(label, status), isNew: false };
    if (namesake || isNameOfStatus(label, status)) return first(status);
    return {
      stage: { id: stagePrefixOf(this.run._id) + digest(key, 12), name: label, status },
      keepsName: true,
      isNew: true,
    };
  }

  /** For a job that has been prepared, whose pipeline may have had no room. */
  placeIn(job: Destination, label: string): Stage {
    const { stage, isNew } = this.stageOf(job, label);
    return isNew ? firstStageOf(job.pipeline, stage.status) : stage;
  }
}
