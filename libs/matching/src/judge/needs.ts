import { phrase } from '@muster/wording';
import { CREDENTIAL_KEYS } from '../job/credentials';
import type { Need, Term } from '../job/needs';
import type { RequirementOf } from '../job/requirement';
import type { Claim } from '../resume/claims';
import type { Passage } from '../resume/passages';
import { coverage, MAX_QUOTES, strongest, weightOfTerms, type Finding, type Profile } from './finding';

type Kind = 'skill' | 'credential' | 'statement' | 'duty';
type Worth = [credit: number, note?: string];

const NOT_HELD = 0.3;

function worthOfSkill(passage: Passage, { inTheTrade }: Profile): Worth {
  if ('role' in passage) return passage.role.startDate ? [1] : [0.85];
  if (passage.setting === 'certification') return [0.85];
  return inTheTrade ? [0.75, 'listed'] : [0.45, 'unbacked'];
}

function worthOfCredential({ setting }: Passage, { keys }: Claim, terms: Term[]): Worth {
  if (setting === 'certification' || [...CREDENTIAL_KEYS].some((key) => keys.has(key))) return [1];
  if (!terms.every(({ credential }) => credential)) return [0.4, 'uncertified'];
  return setting === 'work' ? [0.7] : [0.9];
}

/** A name must be there nearly whole. Of a sentence, most of the words will do. */
function fit(kind: Kind, share: number, { inTheTrade }: Profile): number {
  if (kind === 'statement' || kind === 'duty')
    return share < (inTheTrade ? 0.25 : 0.45) ? 0 : Math.min(share / 0.65, 1);
  if (share === 1) return 1;
  if (share > 0.75) return inTheTrade ? 0.9 : 0.5;
  return share >= 0.5 && inTheTrade ? 0.5 : 0;
}

function judgeOption(kind: Kind, terms: Term[], profile: Profile): Finding {
  // A title says what someone was called, not what they did.
  const passages = profile.passages.filter(({ setting }) => kind !== 'duty' || setting !== 'title');
  const found = passages.flatMap((passage) =>
    passage.claims.flatMap((claim) => {
      const closeness = fit(kind, coverage(terms, claim.keys), profile);
      if (closeness === 0) return [];
      const held = claim.standing === 'held';
      const worth =
        kind === 'credential' ? worthOfCredential(passage, claim, terms) : worthOfSkill(passage, profile);
      const [credit, note] = held ? worth : [NOT_HELD, claim.standing];
      const remark = closeness < 0.7 && held ? 'inPart' : note;
      return [{ credit: credit * closeness, evidence: [passage.evidence], remark, held, closeness, passage }];
    }),
  );
  // A licence that the resume itself calls expired is not revived by an old job title.
  const doubted = kind === 'credential' && found.some(({ held, closeness }) => !held && closeness === 1);
  const usable = doubted
    ? found.filter(({ held, passage }) => !held || passage.setting === 'certification')
    : found;
  const best = strongest(usable);
  const remark = usable.find((finding) => finding === best)?.remark;
  return {
    credit: best.credit,
    evidence: best.evidence,
    note: remark ? phrase(`note.${remark}`) : undefined,
  };
}

const weightOfNeed = ({ options }: Need): number => Math.min(Math.max(...options.map(weightOfTerms)), 1);

export function judgeNeeds({ kind, needs }: RequirementOf<Kind>, profile: Profile): Finding {
  const findings = needs.map((need) => ({
    ...strongest(need.options.map((terms) => judgeOption(kind, terms, profile))),
    need,
    weight: weightOfNeed(need),
  }));
  const total = findings.reduce((sum, { weight }) => sum + weight, 0);
  const credit = findings.reduce((sum, finding) => sum + finding.credit * finding.weight, 0) / total;
  const quotes = findings
    .toSorted((a, b) => b.credit * b.weight - a.credit * a.weight)
    .flatMap(({ evidence }) => evidence);
  const absent = findings
    .filter((finding) => finding.credit === 0 && finding.weight === 1)
    .map(({ need }) => need.text);
  const note =
    credit > 0 && absent.length > 0
      ? phrase('note.absent', { absent })
      : findings.length === 1
        ? findings[0]?.note
        : undefined;
  return { credit, evidence: [...new Set(quotes)].slice(0, MAX_QUOTES), note };
}
