import { LIMITS, type ImportChoices, type ImportPreview, type ImportQuestion } from '@muster/contracts';
import { asApplicant, cut, type ImportedApplicant, type Reading, type ReadRow } from '@muster/importing';
import type { Unworded } from '@muster/wording';
import { labelKey, type Destinations } from './destinations';
import { NO_COUNTS } from './import';
import type { GoodRow, Triaged } from './triage';

type Preview = Unworded<ImportPreview>;

const SAMPLE_ROWS = 10;
const SAMPLE_CHARACTERS = 300;
export const PROBLEMS_SHOWN = 50;

const shortened = ({ notes, details, coverLetter, ...applicant }: ImportedApplicant): ImportedApplicant => ({
  ...applicant,
  notes: notes.slice(0, 10).map((note) => cut(note, SAMPLE_CHARACTERS)),
  details: details
    .slice(0, 30)
    .map(({ label, value }) => ({ label: cut(label, 100), value: cut(value, SAMPLE_CHARACTERS) })),
  coverLetter: cut(coverLetter, SAMPLE_CHARACTERS),
});

/** Adds up what importing a file would do, a batch at a time. */
export class PreviewBuilder {
  private readonly jobs = new Map<string, Preview['jobs'][number] & { rows: number }>();
  private readonly stages = new Map<string, ImportPreview['stages'][number]>();
  private readonly usedFiles = new Set<string>();
  private readonly expected = { ...NO_COUNTS };
  private readonly sample: Preview['sample'] = [];
  private readonly refusals: Preview['problems'] = [];
  private readonly warnings: Preview['problems'] = [];
  private pastRetention = 0;

  constructor(
    private readonly reading: Reading,
    private readonly destinations: Destinations,
    private readonly retention: { before: Date; isApplied: boolean },
  ) {}

  /** With the wrong column for jobs or stages, every row would make its own. There is no use in going on then. */
  get isOverrun(): boolean {
    return this.jobs.size > LIMITS.importJobs || this.stages.size > LIMITS.importStages;
  }

  add(rows: ReadRow[], { fresh, refused, known }: Triaged): void {
    const erased = new Set(refused.filter(({ row }) => row.cells.length === 0).map(({ row }) => row.number));
    for (const row of rows) if ('applicant' in row && !erased.has(row.number)) this.place(row);

    const { expected } = this;
    expected.known += known;
    expected.refused += refused.length;
    expected.added += fresh.length;
    for (const { row, fault } of refused.slice(0, PROBLEMS_SHOWN - this.refusals.length))
      this.refusals.push({ row: row.number, isRefused: true, reason: fault });
    for (const { number: row, applicant, resume } of fresh) {
      const [reason] = applicant.warnings;
      if (resume) expected.resumes++;
      if (reason && expected.warned++ < PROBLEMS_SHOWN) this.warnings.push({ row, isRefused: false, reason });
      if ((applicant.movedAt ?? applicant.appliedAt ?? new Date()) < this.retention.before)
        this.pastRetention++;
    }
  }

  build({ dateOrder }: ImportChoices): Preview {
    const { table, tables, columns, doubt, hasNames, otherFiles } = this.reading;
    const dates = doubt && { ...doubt, order: dateOrder ?? doubt.order };
    const open: Record<ImportQuestion, boolean> = {
      'name-column': !hasNames,
      'date-order': dates !== undefined && !dates.order,
      'too-many-jobs': this.jobs.size > LIMITS.importJobs,
      'too-many-stages': this.stages.size > LIMITS.importStages,
    };
    return {
      table: table.name,
      tables,
      questions: (Object.keys(open) as ImportQuestion[]).filter((question) => open[question]),
      dates,
      columns: columns.map(({ letter, heading, field, examples }) => ({
        letter,
        heading: cut(heading, 200),
        field,
        examples,
      })),
      jobs: this.isOverrun ? [] : [...this.jobs.values()].sort((one, other) => other.rows - one.rows),
      stages: this.isOverrun ? [] : [...this.stages.values()],
      expected: this.expected,
      unusedFiles: otherFiles - this.usedFiles.size,
      retention: { ...this.retention, before: this.retention.before.toISOString(), rows: this.pastRetention },
      sample: this.sample,
      problems: [...this.refusals, ...this.warnings].slice(0, PROBLEMS_SHOWN),
    };
  }

  private place({ number, applicant, resume }: GoodRow): void {
    const destination = this.destinations.jobOf(applicant);
    const { _id, title, isNew } = destination;
    const job = this.jobs.get(labelKey(applicant.job)) ?? {
      name: applicant.job,
      rows: 0,
      title,
      jobId: isNew ? undefined : _id,
    };
    this.jobs.set(labelKey(applicant.job), job);
    job.rows++;

    for (const name of [applicant.formerStage, applicant.stage].filter(Boolean)) {
      const { stage, keepsName, isNew } = this.destinations.stageOf(destination, name);
      const known = this.stages.get(labelKey(name)) ?? {
        name,
        rows: 0,
        status: stage.status,
        keepsName,
        isNew,
      };
      this.stages.set(labelKey(name), { ...known, rows: known.rows + 1, isNew: known.isNew || isNew });
    }
    if (resume?.path) this.usedFiles.add(resume.path);

    if (this.sample.length === SAMPLE_ROWS) return;
    const { stage } = this.destinations.stageOf(destination, applicant.stage);
    const placed = { ...shortened(applicant), job: title, stage: stage.name, status: stage.status };
    this.sample.push({
      row: number,
      ...asApplicant(placed, resume && { fileName: resume.path ?? 'resume.txt' }),
    });
  }
}
