import { firstStageOf, type DryRun, type Job } from '@muster/contracts';
import type { ApplicantRecord } from '../applicant/applicant';
import { meets } from './conditions';
import { objectionTo } from './objections';
import { outsetOf, stageCalled } from './plan';
import type { Rule } from './workflow';

/** What a run would do if nothing else changed. Each step sees the effect of those before it. */
export function forecast(
  rule: Rule,
  given: ApplicantRecord,
  job: Job,
  now: Date,
): DryRun['applicants'][number]['steps'] {
  const applicant = { ...given };
  const run = outsetOf(rule, applicant, 'manual', now);
  return run.steps.map(({ action, dueAt }, index) => {
    const objection = objectionTo({ run, index, action, isLate: dueAt > now, applicant, job });
    if (objection) return { action, ...objection };

    if (action.type === 'add_tag') applicant.tags = [...applicant.tags, action.config.tag];
    if (action.type === 'remove_tag')
      applicant.tags = applicant.tags.filter((tag) => tag.toLowerCase() !== action.config.tag.toLowerCase());
    const stage =
      action.type === 'auto_deny'
        ? firstStageOf(job.pipeline, 'rejected')
        : action.type === 'move_to_stage' && stageCalled(job.pipeline, action.config.stage);
    if (stage) {
      const { status } = stage;
      const move = {
        status,
        stage,
        at: now.toISOString(),
        by: null,
        reason: '',
        cause: { code: 'workflow' },
      } as const;
      Object.assign(applicant, {
        status,
        stage,
        awaitingConfirmation: status === 'rejected',
        history: [...applicant.history, move],
      });
    }
    for (const check of run.checks) check.isWaived ||= !meets(applicant, check.condition);
    return { action, state: 'done' };
  });
}
