import type { Stage, WorkflowAction } from '@muster/contracts';
import { fold } from '@muster/server/database';
import { HOUR_MS } from '@muster/time';
import type { ApplicantRecord } from '../applicant/applicant';
import { checksOf, placeOf } from './conditions';
import type { Outset, Step } from './run';
import type { Rule } from './workflow';

export const keyOf = ({ type, config }: WorkflowAction): string =>
  JSON.stringify([
    type,
    Object.entries(config)
      .filter(([, value]) => value)
      .sort(),
  ]);

export const stageCalled = <S extends Pick<Stage, 'id' | 'name'>>(
  stages: S[],
  wanted: string,
): S | undefined =>
  stages.find(({ id }) => id === wanted) ?? stages.find(({ name }) => fold(name) === fold(wanted));

export const isRejectionMail = (action: WorkflowAction): boolean =>
  action.type === 'send_email' && action.config.template === 'rejection';

/** Without the pipeline, only the standard stage is known to be a rejection. */
export const rejects = (action: WorkflowAction, pipeline: Stage[] = []): boolean =>
  action.type === 'auto_deny' ||
  (action.type === 'move_to_stage' &&
    (stageCalled(pipeline, action.config.stage)?.status ?? fold(action.config.stage)) === 'rejected');

/** By delay, then as listed. The rejection mail never comes before the rejection. */
export function stepsOf(actions: WorkflowAction[], now: Date): Step[] {
  const rejection = actions.find((action) => rejects(action));
  const follows = (action: WorkflowAction): boolean => rejection !== undefined && isRejectionMail(action);
  const hoursOf = (action: WorkflowAction): number =>
    Math.max(action.delay, follows(action) ? (rejection?.delay ?? 0) : 0);
  return actions
    .toSorted((one, other) => hoursOf(one) - hoursOf(other) || Number(follows(one)) - Number(follows(other)))
    .map((action) => ({
      action,
      key: keyOf(action),
      state: 'waiting',
      dueAt: new Date(now.getTime() + hoursOf(action) * HOUR_MS),
    }));
}

export const outsetOf = (
  rule: Rule,
  applicant: ApplicantRecord,
  trigger: Outset['trigger'],
  now: Date,
): Outset => ({
  trigger,
  status: placeOf(applicant).status,
  moves: applicant.history.length,
  checks: checksOf(applicant, rule.trigger.conditions),
  steps: stepsOf(rule.actions, now),
});
