import type { ReadJob } from '../job/read-job';
import { tokensOf } from '../language/tokens';
import { weightOf } from '../language/word-classes';
import type { Passage } from '../resume/passages';

/** How many keywords, each standing by itself between commas, make a pattern. */
const ENOUGH_ITEMS = 3;
/** Of the job's listed skills and its title, word for word. */
const ENOUGH_ECHOES = 4;
const MOST_ECHOES = 0.5;
/** Real work shows in the words around the keywords too: in at least this share of them. */
const ON_TOPIC = 0.2;
const ENOUGH_OTHER_WORDS = 4;
const ITEM_END = /[,;:()|、，]/;

interface Word {
  passage: Passage;
  /** Which of the job's words it is, or of its field's. */
  key: string | undefined;
  weight: number;
  /** It is part of one of the job's names, word for word. */
  echo: boolean;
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
function itemsOf(passage: Passage, echoed: string[], { lexicon }: ReadJob): Word[][] {
  const items: Word[][] = [[]];
  let position = 0;
  for (const phrase of passage.phrases) {
    const [first] = phrase.tokens;
    if (ITEM_END.test(passage.evidence.quote.slice(position, first.start))) items.push([]);
    position = phrase.tokens.at(-1)?.end ?? position;
    const weight = phrase.concept ? 1 : weightOf(first, lexicon.language);
    const echo = echoed.some((name) => name.includes(` ${first.word} `));
    items
      .at(-1)
      ?.push({ passage, weight, echo, key: lexicon.keyOf(phrase) ?? lexicon.topicsOf([phrase])[0] });
  }
  return items;
}

function isAboutOtherWork(words: Word[]): boolean {
  const telling = words.filter(({ weight }) => weight === 1);
  return (
    telling.length >= ENOUGH_OTHER_WORDS &&
    telling.filter(({ key }) => key).length < ON_TOPIC * telling.length
  );
}

/**
 * Looks in one role's lines for keywords with nothing around them that is about the job. `lines` have them tacked on.
 * `woven` says that they are worked into the sentences, which an honest person in another trade might also do.
 */
export function plantedIn(role: Passage[], job: ReadJob): { lines: Passage[]; woven: boolean } {
  const passages = role.filter(({ setting }) => setting === 'work');
  const keys = new Set(
    passages.flatMap(({ claims }) => claims.flatMap(({ shown, topics }) => [...shown.keys(), ...topics])),
  );
  if (keys.size < ENOUGH_ITEMS) return { lines: [], woven: false };
  const text = ` ${passages.flatMap(({ tokens }) => tokens.map(({ word }) => word)).join(' ')} `;
  const names = namesOf(job);
  const echoed = names.filter((name) => text.includes(name));
  const items = passages.flatMap((passage) => itemsOf(passage, echoed, job));
  const isKeyword = (item: Word[]): boolean =>
    item.some(({ key }) => key) && item.every(({ key, weight, echo }) => key ?? (echo || weight < 1));
  const keywords = items.filter(isKeyword);
  const others = items.filter((item) => !isKeyword(item)).flat();
  const different = new Set(keywords.map((item) => item.find(({ key }) => key)?.key)).size;
  const tackedOn = different >= ENOUGH_ITEMS && isAboutOtherWork(others);
  const echoesMost =
    echoed.length >=
    Math.max(Math.min(ENOUGH_ECHOES, names.length), MOST_ECHOES * names.length, ENOUGH_ITEMS);
  return {
    lines: tackedOn ? [...new Set(keywords.flat().map(({ passage }) => passage))] : [],
    woven:
      (echoesMost || different >= ENOUGH_ITEMS - 1) && isAboutOtherWork(others.filter(({ echo }) => !echo)),
  };
}
