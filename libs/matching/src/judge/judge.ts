import type { JudgedRequirement } from '@muster/contracts';
import type { Words } from '@muster/wording';
import { CATEGORY_OF, type Requirement } from '../job/requirement';
import { idOf } from '../job/requirements';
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
export function judge(requirements: Requirement[], profile: Profile): Judgement[] {
  return requirements.map((requirement) => {
    const { kind, label, importance } = requirement;
    const { credit, evidence, note } = find(requirement, profile);
    const found = credit >= PARTIAL && evidence.length > 0;
    return {
      id: idOf(requirement),
      label,
      category: CATEGORY_OF[kind],
      importance,
      verdict: !found ? 'missing' : credit >= MET ? 'met' : 'partial',
      ...(note && (found || kind === 'years') && { note }),
      evidence: found ? evidence : [],
      judgedBy: 'built-in',
      requirement,
      credit: found ? credit : 0,
    };
  });
}
