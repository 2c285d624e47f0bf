import { findPeriod } from '../fields/dates';
import { namesOrganisation, namesRole } from '../fields/likeness';
import { namesDegree, namesSchool } from '../fields/vocabulary/studies';
import type { Line } from '../layout/line';
import { isCapitals } from '../layout/words';
import type { SectionKind } from './heading-words';
import { matchHeading, type HeadingMatch } from './headings';

/** `top` is whatever stands above a column's first heading, and `unknown` is under one that only its type gives away. */
export type Place = SectionKind | 'top' | 'unknown';

const MAIN_KINDS = new Set<SectionKind>(['experience', 'education', 'skills', 'summary']);
const LOOKAHEAD = 15;
const MAX_LINES_COMPARED = 300;
const SHORT_PHRASE = /^\p{L}[\p{L}\p{M} &'’/,-]{1,40}:?$/u;
const JOB_LABEL = /achievement|accomplishment|project|highlight|logros|realisations/i;

const prominence = ({ size, bold, text }: Line): number => size + Number(bold) + Number(isCapitals(text));

const holdsEntries = (place: Place): boolean => place === 'experience' || place === 'education';

const lookOf = ({ size, bold, text }: Line): string =>
  [Math.round(size * 2), bold, isCapitals(text), text.endsWith(':')].join();

const isWholeEntry = (line?: Line): boolean =>
  line !== undefined && (line.bullet || (line.text.length > 30 && findPeriod(line.text) !== undefined));

const couldNameEntry = (text: string): boolean =>
  text.length <= 5 || [namesRole, namesOrganisation, namesDegree, namesSchool].some((names) => names(text));

function bodySizeOf(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** Learns how a document's headings look from those that are beyond doubt, and judges its other lines by that. */
export class HeadingStyle {
  private readonly bodySize: number;
  private readonly matches: (HeadingMatch | undefined)[];
  private readonly model: Line | undefined;
  /** No entry's title or employer is set like a heading. */
  private readonly exclusive: boolean;

  constructor(private readonly lines: Line[]) {
    this.bodySize = bodySizeOf(lines);
    this.matches = lines.map(({ text }) => matchHeading(text));
    const sure = lines
      .filter((line, index) => {
        const match = this.matches[index];
        return match?.certain && MAIN_KINDS.has(match.kind) && (!line.bullet || this.standsOut(line));
      })
      .sort((a, b) => prominence(b) - prominence(a));
    this.model = sure[Math.floor((sure.length - 1) / 2)] ?? this.modelByLook();
    this.exclusive = !lines.some(
      (line, index) =>
        this.looksLikeModel(line) &&
        !this.matches[index] &&
        (findPeriod(line.text) !== undefined ||
          this.opensList(index - 1) ||
          (this.opensList(index - 2) && !isWholeEntry(lines[index - 1]))),
    );
  }

  /** The kind of section that the line opens, if it is a heading. */
  kindAt(index: number, place: Place): Place | undefined {
    const line = this.lines[index];
    if (!line) return undefined;
    const match = this.matches[index];
    const styled =
      (this.standsOut(line) || (line.text.endsWith(':') && this.model?.text.endsWith(':') === true)) &&
      this.looksLikeModel(line);
    if (place === 'experience' && match && this.labelsPartOfJob(index, styled)) return undefined;
    if (match?.certain) return styled || !this.isPartOf(place, line, match.kind) ? match.kind : undefined;
    if (!styled || (line.bullet && !this.model?.bullet) || index === 0) return undefined;

    // Job titles are often bold too, and "Director of Education" is one.
    const larger = line.size > this.bodySize + 0.9;
    const capitals = isCapitals(line.text);
    if (match) {
      if (namesRole(line.text) && (place === 'top' || !this.exclusive) && !/experience$/i.test(line.text))
        return undefined;
      return this.exclusive || !holdsEntries(place) || match.kind === 'experience' ? match.kind : undefined;
    }

    const distinct =
      this.model &&
      (larger ||
        (capitals && (line.bold || line.text.length > 6)) ||
        (line.bold && this.exclusive) ||
        !holdsEntries(place));
    if (!distinct || !SHORT_PHRASE.test(line.text)) return undefined;
    if (holdsEntries(place) && !larger && couldNameEntry(line.text)) return undefined;
    const headsEntry = this.lines.slice(index + 1, index + 4).some(({ text }) => findPeriod(text));
    // Above the first heading stand the name and a job title, in any type.
    if (place === 'top') return headsEntry && index > 1 && !namesRole(line.text) ? 'unknown' : undefined;
    if (!larger && !capitals && !headsEntry) return undefined;
    return holdsEntries(place) && headsEntry && !this.exclusive ? undefined : 'unknown';
  }

  private opensList(index: number): boolean {
    const match = this.matches[index];
    return match?.certain === true && holdsEntries(match.kind);
  }

  /** In a language that is not known, the headings are the most prominent short lines that are set alike. */
  private modelByLook(): Line | undefined {
    const short = this.lines
      .slice(0, MAX_LINES_COMPARED)
      .filter(
        (line, index) =>
          index > 1 &&
          !line.bullet &&
          SHORT_PHRASE.test(line.text) &&
          (this.standsOut(line) || line.text.endsWith(':')),
      );
    const looks = short.map(lookOf);
    const repeated = short.filter((line, index) => looks.includes(lookOf(line), index + 1));
    const [model] = repeated.sort((a, b) => prominence(b) - prominence(a));
    // Without any headings, those would be job titles.
    const titles = short.filter((line) => model && lookOf(line) === lookOf(model) && namesRole(line.text));
    return titles.length > 0 ? undefined : model;
  }

  /** "Achievements" in lesser type is a label inside a job, and "Leadership" in a list is a skill. */
  private isPartOf(place: Place, line: Line, kind: SectionKind): boolean {
    if (line.bullet) return true;
    const minor =
      kind === 'other' ||
      kind === 'summary' ||
      JOB_LABEL.test(line.text) ||
      (kind === 'skills' && !/^skills/i.test(line.text));
    if (!this.model || !this.standsOut(this.model))
      return minor && place === 'experience' && line.text.endsWith(':') && !this.model?.text.endsWith(':');
    if (prominence(line) > prominence(this.model) - 0.3) return false;
    if (place === 'experience') return minor || (!this.standsOut(line) && kind !== 'education');
    return (
      place !== 'top' &&
      place !== 'contact' &&
      !this.standsOut(line) &&
      (place === 'skills' || kind !== 'experience')
    );
  }

  /** Where type gives no clue, "Achievements" is a label inside a job if more jobs follow it. */
  private labelsPartOfJob(index: number, styled: boolean): boolean {
    const line = this.lines[index];
    if (
      !line ||
      !/achievements|accomplishments/i.test(line.text) ||
      (styled && line.size > this.bodySize + 0.9)
    )
      return false;
    const next = this.lines
      .slice(index + 1, index + LOOKAHEAD)
      .findIndex(
        ({ text }, after) => this.matches[index + 1 + after]?.certain === true || findPeriod(text)?.end,
      );
    return next >= 0 && !this.matches[index + 1 + next]?.certain;
  }

  private standsOut({ size, bold, text }: Line): boolean {
    return size > this.bodySize + 0.4 || bold || isCapitals(text);
  }

  private looksLikeModel({ size, bold, text }: Line): boolean {
    const { model } = this;
    if (!model) return true;
    return (
      Math.abs(size - model.size) < 0.3 && bold === model.bold && isCapitals(text) === isCapitals(model.text)
    );
  }
}
