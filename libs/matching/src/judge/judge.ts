import type { JudgedRequirement } from '@muster/contracts';
import type { Words } from '@muster/wording';
import type { ReadJob } from '../job/read-job';
import { CATEGORY_OF, type Requirement } from '../job/requirement';
import { judgeDegree } from './education';
import { judgeRole, judgeYears } from './experience';
import { MET, PARTIAL, type Finding, type Profile } from './finding';
import { judgeNeeds } from './needs';

export interface Judgement extends Omit<JudgedRequirement, 'label' | 'note'> {
  label: Words;
  note?: Words;
  requirement: Requirement;
  credit: number;
}

function find(requirement: Requirement, profile: Profile): Finding {
  if (requirement.kind === 'role') return judgeRole(profile);
  if (requirement.kind === 'years') return judgeYears(requirement, profile);
  if (requirement.kind === 'degree') return judgeDegree(requirement, profile);
  return judgeNeeds(requirement, profile);
}

/** No quote, no credit: whatever adds to a score can be shown in the resume. */
export function judge({ requirements }: ReadJob, profile: Profile): Judgement[] {
  return requirements.map(({ id, requirement }) => {
    const { kind, label, importance } = requirement;
    const { shown, credit, evidence, note } = find(requirement, profile);
    const found = shown >= PARTIAL && evidence.length > 0;
    return {
      id,
      label,
      category: CATEGORY_OF[kind],
      importance,
      verdict: !found ? 'missing' : shown >= MET ? 'met' : 'partial',
      ...(note && (found || kind === 'years') && { note }),
      evidence: found ? evidence : [],
      judgedBy: 'built-in',
      requirement,
      credit: found ? credit : 0,
    };
  });
}
