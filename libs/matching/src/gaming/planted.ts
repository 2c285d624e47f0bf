import type { ReadJob } from '../job/read-job';
import { tokensOf } from '../language/tokens';
import { weightOf } from '../language/word-classes';
import type { Passage } from '../resume/passages';

/** How many keywords, each standing by itself between commas, make a pattern. */
const ENOUGH_ITEMS = 3;
/** Of the job's listed skills and its title, word for word. */
const ENOUGH_ECHOES = 4;
const MOST_ECHOES = 0.5;
/** Real work shows in the words around the keywords too: in this share of them, or in this many. */
const ON_TOPIC = 0.2;
const ENOUGH_SIGNS = 4;
const ENOUGH_OTHER_WORDS = 4;
const ITEM_END = /[,;:()|、，]/;

interface Word {
  passage: Passage;
  /** Which of the job's words it is, or of its field's. */
  key: string | undefined;
  words: string;
  weight: number;
  /** It is part of one of the job's names, word for word. */
  echo: boolean;
  /** It is a known name, or is spelled as the advert spells it. Honest writers inflect. */
  exact: boolean;
}

const namesByJob = new WeakMap<ReadJob, string[]>();

function namesOf(job: ReadJob): string[] {
  const listed = job.requirements.flatMap(({ requirement: { kind, name } }) =>
    (kind === 'skill' || kind === 'credential') && typeof name === 'string' ? [name] : [],
  );
  const names =
    namesByJob.get(job) ??
    [job.job.title, ...listed].map(
      (name) =>
        ` ${tokensOf(name)
          .map(({ word }) => word)
          .join(' ')} `,
    );
  namesByJob.set(job, names);
  return names;
}

/** A passage's words, item by item. */
function itemsOf(passage: Passage, echoed: string[], { lexicon, wording }: ReadJob): Word[][] {
  const items: Word[][] = [[]];
  let position = 0;
  for (const phrase of passage.phrases) {
    const [first] = phrase.tokens;
    if (ITEM_END.test(passage.evidence.quote.slice(position, first.start))) items.push([]);
    position = phrase.tokens.at(-1)?.end ?? position;
    const weight = phrase.concept ? 1 : weightOf(first, lexicon.language);
    const words = phrase.tokens.map(({ word }) => word).join(' ');
    const exact = weight === 1 && (phrase.concept !== undefined || wording.has(first));
    const echo = echoed.some((name) => name.includes(` ${first.word} `));
    items.at(-1)?.push({
      passage,
      words,
      weight,
      echo,
      exact,
      key: lexicon.keyOf(phrase) ?? lexicon.topicsOf([phrase])[0],
    });
  }
  return items;
}

function isAboutOtherWork(words: Word[]): boolean {
  const telling = words.filter(({ weight }) => weight === 1);
  const signs = new Set(telling.flatMap(({ key }) => key ?? [])).size;
  return telling.length >= ENOUGH_OTHER_WORDS && signs < Math.min(ON_TOPIC * telling.length, ENOUGH_SIGNS);
}

/**
 * Looks in one role's lines for keywords with nothing around them that is about the job. `lines` have them tacked on.
 * `woven` says that they are worked into the sentences, which an honest person in another trade might also do.
 */
export function plantedIn(
  role: Passage[],
  job: ReadJob,
  isNeighbour: boolean,
): { lines: Passage[]; woven: boolean } {
  const passages = role.filter(({ setting }) => setting === 'work');
  const keys = new Set(
    passages.flatMap(({ claims }) => claims.flatMap(({ shown, topics }) => [...shown.keys(), ...topics])),
  );
  if (keys.size < ENOUGH_ITEMS - 1) return { lines: [], woven: false };
  const text = ` ${passages.flatMap(({ tokens }) => tokens.map(({ word }) => word)).join(' ')} `;
  const names = namesOf(job);
  const echoed = names.filter((name) => text.includes(name));
  const items = passages.flatMap((passage) => itemsOf(passage, echoed, job));
  const isKeyword = (item: Word[]): boolean =>
    item.some(({ key }) => key) && item.every(({ key, weight, echo }) => key ?? (echo || weight < 1));
  const keywords = items.filter(isKeyword);
  const others = items.filter((item) => !isKeyword(item)).flat();
  const different = new Set(
    keywords
      .filter((item) => item.some(({ exact }) => exact))
      .map((item) => item.map(({ key }) => key).join()),
  ).size;
  const echoesMost =
    echoed.length >=
    Math.max(Math.min(ENOUGH_ECHOES, names.length), MOST_ECHOES * names.length, ENOUGH_ITEMS);
  // Neighbouring trades share words honestly. The job's own title, though, is no task.
  const namesTitle =
    keywords.some((item) => ` ${item.map(({ words }) => words).join(' ')} ` === names[0]) && !isNeighbour;
  const enough = ENOUGH_ITEMS - Number(namesTitle);
  const tackedOn = different >= enough && (!isNeighbour || echoesMost) && isAboutOtherWork(others);
  return {
    lines: tackedOn ? [...new Set(keywords.flat().map(({ passage }) => passage))] : [],
    woven: namesTitle || (echoesMost && isAboutOtherWork(others.filter(({ echo }) => !echo))),
  };
}
