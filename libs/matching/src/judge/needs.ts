import { phrase } from '@muster/wording';
import { isCredential } from '../job/credentials';
import { coverage, keysOfTerm, type Shown } from '../job/lexicon';
import { termsOf, type Need, type Term } from '../job/needs';
import type { RequirementOf } from '../job/requirement';
import type { Passage } from '../resume/passages';
import { between, ramp } from '../scale';
import { GENERAL } from '../vocabulary';
import {
  IN_THE_TRADE,
  MAX_QUOTES,
  MET,
  NOTHING,
  PARTIAL,
  strongest,
  type Finding,
  type PlacedClaim,
  type Profile,
} from './finding';

type Kind = 'skill' | 'credential' | 'statement' | 'duty';
type Worth = [shown: number, credit: number, note?: string];

const NOT_HELD = 0.3;
const LISTED = 0.72;
/** What words earn with no related work or study behind them. */
const UNBACKED = 0.015;
const IN_OTHER_WORK = 0.15;

/** How far related work stands behind a passage, from 0 to 1. */
function backingOf(passage: Passage, { roles, backing }: Profile): number {
  if (!('role' in passage)) return backing;
  const relevance = roles.find(({ entry }) => entry === passage.role)?.relevance ?? 0;
  return Math.max(ramp(relevance, 0.15, 0.75), 0.6 * backing);
}

function worthOfSkill(passage: Passage, backing: number): Worth {
  if ('role' in passage) {
    const dated = passage.role.startDate ? 1 : 0.85;
    return [
      dated,
      dated * between(IN_OTHER_WORK, 1, backing),
      backing < IN_THE_TRADE / 2 ? 'otherWork' : undefined,
    ];
  }
  if (passage.setting === 'languages') return [1, between(0.5, 1, backing)];
  if (passage.setting === 'certification' || passage.setting === 'education')
    return [0.85, between(0.35, 0.85, backing)];
  const credit = between(UNBACKED, LISTED, backing);
  return backing >= IN_THE_TRADE ? [LISTED, credit, 'listed'] : [0.45, credit, 'unbacked'];
}

function worthOfCredential(
  { passage: { setting }, claim }: PlacedClaim,
  terms: Term[],
  need: Need,
  backing: number,
): Worth {
  // A driving licence or a first-aid card is no step towards any one trade.
  const least = termsOf([need]).some(({ concept }) => concept?.field === GENERAL) ? IN_OTHER_WORK : 0.7;
  if (setting === 'certification' || setting === 'education') return [1, between(least, 1, backing)];
  const share = between(IN_OTHER_WORK, 1, backing);
  if (claim.certifies) return [1, share];
  if (!terms.every(isCredential)) return [0.4, 0.4 * share, 'uncertified'];
  return setting === 'work' ? [MET, MET * share] : [0.9, 0.9 * share];
}

/** A name must be there nearly whole. Of a sentence, most of the words will do. Part of either says more inside the trade. */
function fit(kind: Kind, share: number, backing: number): number {
  if (share >= 0.99) return 1;
  if (kind === 'statement' || kind === 'duty')
    return share < between(0.28, 0.15, backing) ? 0 : Math.min(share / 0.6, 1);
  if (share > 0.75) return between(0.6, 0.92, backing);
  return share >= 0.3 && backing >= IN_THE_TRADE / 2 ? Math.min(share * 1.15, MET - 0.02) : 0;
}

const WORDS_OF_TASK = 3;

const spellsOut = (terms: Term[], shown: Shown): boolean =>
  terms.flatMap(({ words }) => words).length >= WORDS_OF_TASK && coverage(terms, shown) === 1;

function judgeOption(kind: Kind, terms: Term[], need: Need, profile: Profile): Finding {
  const candidates = new Set(terms.flatMap(keysOfTerm).flatMap((key) => profile.claims.get(key) ?? []));
  const found = [...candidates]
    // A title says what someone was called, not what they did, unless it spells out the whole task.
    .filter(
      ({ passage, claim }) => kind !== 'duty' || passage.setting !== 'title' || spellsOut(terms, claim.shown),
    )
    .map((placed) => {
      const { claim, passage } = placed;
      const backing = backingOf(passage, profile);
      const closeness = fit(kind, coverage(terms, claim.shown), backing);
      const held = claim.standing === 'held';
      const worth =
        kind === 'credential'
          ? worthOfCredential(placed, terms, need, backing)
          : worthOfSkill(passage, backing);
      const [shown, credit, note] = held ? worth : [NOT_HELD, Math.min(NOT_HELD, worth[1]), claim.standing];
      const remark = closeness < MET && held ? 'inPart' : note;
      return { shown: shown * closeness, credit: credit * closeness, remark, held, closeness, passage };
    })
    .sort((a, b) => b.credit - a.credit || a.passage.evidence.start - b.passage.evidence.start);
  // A licence that the resume itself calls expired is not revived by an old job title.
  const doubted = kind === 'credential' && found.some(({ held, closeness }) => !held && closeness === 1);
  const best = found.find(
    ({ held, passage, closeness }) =>
      !doubted || !held || (passage.setting === 'certification' && closeness === 1),
  );
  if (!best || best.credit === 0) return NOTHING;
  const { shown, credit, passage, remark } = best;
  return { shown, credit, evidence: [passage.evidence], note: remark ? phrase(`note.${remark}`) : undefined };
}

const judgeNeed = (kind: Kind, need: Need, profile: Profile): Finding =>
  strongest(need.options.map((terms) => judgeOption(kind, terms, need, profile)));

const weightOfNeed = ({ options }: Need): number =>
  Math.min(Math.max(...options.map((terms) => terms.reduce((sum, { weight }) => sum + weight, 0))), 1);

export function judgeNeeds({ kind, needs }: RequirementOf<Kind>, profile: Profile): Finding {
  const findings = needs.map((need) => ({
    ...judgeNeed(kind, need, profile),
    need,
    weight: weightOfNeed(need),
  }));
  const total = findings.reduce((sum, { weight }) => sum + weight, 0);
  const meanOf = (aspect: 'shown' | 'credit'): number =>
    findings.reduce((sum, finding) => sum + finding[aspect] * finding.weight, 0) / total;
  const quotes = findings
    .toSorted((a, b) => b.credit * b.weight - a.credit * a.weight)
    .flatMap(({ evidence }) => evidence);
  const absent = findings
    .filter(({ credit, weight }) => credit === 0 && weight === 1)
    .map(({ need }) => need.text);
  const onlyNote = findings.length === 1 ? findings[0]?.note : undefined;
  return {
    // One thing of several, plainly shown, is a part however many the others are.
    shown: Math.max(
      meanOf('shown'),
      findings.some(({ shown, weight }) => shown * weight >= 0.4) ? PARTIAL : 0,
    ),
    // Skills fade with years away from the work, though more slowly than the work itself.
    credit: meanOf('credit') * (kind === 'credential' ? 1 : Math.sqrt(profile.freshness)),
    evidence: [...new Set(quotes)].slice(0, MAX_QUOTES),
    note: quotes.length > 0 && absent.length > 0 ? phrase('note.absent', { absent }) : onlyNote,
  };
}
