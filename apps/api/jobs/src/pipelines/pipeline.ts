import {
  APPLICANT_STATUSES,
  STANDARD_PIPELINE,
  standardStage,
  type NewStage,
  type Stage,
} from '@muster/contracts';
import { newId } from '@muster/server/database';
import { refusalAt } from '@muster/server/runtime';

export type StageMoves = Record<string, string>;

/** Gives each stage an id and each status a stage. A stage sent without its id is known by its name. */
export function toPipeline(given: NewStage[], before: Stage[]): Stage[] {
  const unclaimed = before.filter((stage) => !given.some(({ id }) => id === stage.id));
  const stages = given.map(({ id, name, status }, index): Stage => {
    const known = [...before, ...STANDARD_PIPELINE].find((stage) => stage.id === id);
    // Its applicants would change status without a move of their own.
    if (known && known.status !== status)
      throw refusalAt(`pipeline.${index}.status`, 'A stage cannot change its status. Add a new one instead');
    const namesake = unclaimed.find((stage) => stage.name === name && stage.status === status);
    return { id: id ?? namesake?.id ?? newId(), name, status };
  });
  return APPLICANT_STATUSES.flatMap((status) => {
    const own = stages.filter((stage) => stage.status === status);
    return own.length > 0 ? own : [standardStage(status)];
  });
}

export const removedStages = (before: Stage[], after: Stage[]): Stage[] =>
  before.filter(({ id }) => !after.some((stage) => stage.id === id));

/** Earlier moves are kept and led on, since their applicants may still be on the way. Every target is in `pipeline`. */
export function mergeStageMoves(earlier: StageMoves, added: StageMoves, pipeline: Stage[]): StageMoves {
  const exists = (id: string): boolean => pipeline.some((stage) => stage.id === id);
  const next = new Map(Object.entries(added).filter(([from]) => !exists(from)));
  for (const [from, to] of next)
    if (!exists(to)) throw refusalAt(`stageMoves.${from}`, 'Applicants can go only to a stage that stays');

  const ledOn = Object.entries(earlier).map(([from, to]) => [from, next.get(to) ?? to] as const);
  return Object.fromEntries([...ledOn, ...next].filter(([from, to]) => !exists(from) && exists(to)));
}
