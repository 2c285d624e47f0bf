import type { ExperienceEntry } from '@muster/contracts';
import type { ReadJob } from '../job/read-job';
import { contentOf } from '../resume/content';
import type { Kinship } from '../resume/kinship';
import { passagesOfRole, type Passage } from '../resume/passages';
import { heapsIn, repetitionsIn } from './keyword-stuffing';
import { pastedAdvertIn } from './pasted-advert';
import { plantedIn } from './planted';

export interface Gaming {
  pasted: Passage[];
  stuffed: Passage[];
  /** Roles that are judged by their titles alone, since their keywords say nothing of the work done in them. */
  doubted: Set<ExperienceEntry>;
}

const RELATED_TITLE = 0.4;
const NEIGHBOURING_TITLE = 0.3;
const RELATED_CONTENT = 0.3;

/** Passages that try to sway the score. The same words are honest where related work or study stands behind them. */
export function gamingIn(passages: Passage[], kinships: Map<ExperienceEntry, Kinship>, job: ReadJob): Gaming {
  const byTitle = new Set(
    [...kinships].filter(([, { likeness }]) => likeness >= RELATED_TITLE).map(([role]) => role),
  );
  const isNeighbour = (role: ExperienceEntry): boolean =>
    (kinships.get(role)?.likeness ?? 0) >= NEIGHBOURING_TITLE;
  const pasted = pastedAdvertIn(passages, job.wording, (passage) =>
    'role' in passage ? byTitle.has(passage.role) : byTitle.size > 0,
  );
  const unpasted = without(passages, pasted);
  const repeated = repetitionsIn(unpasted, job.lexicon);
  const once = without(unpasted, repeated);
  const planted = [...kinships.keys()]
    .filter((role) => !byTitle.has(role))
    .map((role) => ({
      role,
      ...plantedIn(passagesOfRole(once, role), job, isNeighbour(role)),
    }));
  const doubted = new Set(
    planted
      .filter(
        ({ role, lines, woven }) => woven || lines.length > 0 || passagesOfRole(pasted, role).length > 0,
      )
      .map(({ role }) => role),
  );
  const stuffed = [...repeated, ...planted.flatMap(({ lines }) => lines)];
  const rest = without(unpasted, stuffed);
  const heaps = heapsIn(
    rest.filter((passage) => !('role' in passage && isNeighbour(passage.role))),
    job.lexicon,
  );
  if (heaps.length === 0) return { pasted, stuffed, doubted };

  const plain = without(rest, heaps);
  const isRelated = (role: ExperienceEntry): boolean =>
    byTitle.has(role) || contentOf(passagesOfRole(plain, role), job).amount >= RELATED_CONTENT;
  const related = new Set([...kinships.keys()].filter(isRelated));
  const studied = plain.some(
    ({ setting, claims }) => setting === 'education' && claims.some(({ topics }) => topics.length > 0),
  );
  // With no roles read, nothing can be said of what stands behind a list.
  const isBacked = (passage: Passage): boolean =>
    'role' in passage ? related.has(passage.role) : related.size > 0 || studied || kinships.size === 0;
  return { pasted, doubted, stuffed: [...stuffed, ...heaps.filter((heap) => !isBacked(heap))] };
}

export function without(passages: Passage[], unwanted: Passage[]): Passage[] {
  const dropped = new Set(unwanted);
  return passages.filter((passage) => !dropped.has(passage));
}
