import { findPeriod } from '../fields/dates';
import type { Line } from '../layout/line';
import { isCapitals } from '../layout/words';
import { isKnownHeading, matchHeading, type SectionKind } from './headings';

/** `top` is whatever stands above a column's first heading. */
export type Place = SectionKind | 'top';

const MAIN_KINDS = new Set<SectionKind>(['experience', 'education', 'skills', 'summary']);
const LOOKAHEAD = 15;
const SHORT_PHRASE = /^\p{L}[\p{L} &'’/]{2,35}:?$/u;

const prominence = ({ size, bold, text }: Line): number => size + Number(bold) + Number(isCapitals(text));

const holdsEntries = (place: Place): boolean => place === 'experience' || place === 'education';

function bodySizeOf(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

function isMainHeading({ text, bullet }: Line): boolean {
  const match = bullet ? undefined : matchHeading(text);
  return match !== undefined && match.certain && MAIN_KINDS.has(match.kind);
}

/** Learns how a document's headings look from those that are beyond doubt, and judges its other lines by that. */
export class HeadingStyle {
  private readonly bodySize: number;
  private readonly model: Line | undefined;

  constructor(private readonly lines: Line[]) {
    this.bodySize = bodySizeOf(lines);
    const sure = lines.filter(isMainHeading).sort((a, b) => prominence(b) - prominence(a));
    this.model = sure[Math.floor((sure.length - 1) / 2)];
  }

  /** The kind of section that the line opens, if it is a heading. */
  kindAt(index: number, place: Place): SectionKind | undefined {
    const line = this.lines[index];
    if (!line) return undefined;
    const match = matchHeading(line.text);
    const styled = this.standsOut(line) && this.looksLikeModel(line);
    if (place === 'experience' && !styled && this.labelsAchievements(index)) return undefined;
    if (match?.certain) return styled || !this.isPartOf(place, line, match.kind) ? match.kind : undefined;
    if (!styled || line.bullet || index === 0) return undefined;

    // Job titles are often bold too, and "Director of Education" is one.
    const larger = line.size > this.bodySize + 0.9;
    const capitals = isCapitals(line.text);
    if (match)
      return larger || capitals || !holdsEntries(place) || match.kind === 'experience'
        ? match.kind
        : undefined;

    const distinct = this.model && (larger || (line.bold && capitals)) && SHORT_PHRASE.test(line.text);
    const headsEntry =
      holdsEntries(place) && this.lines.slice(index + 1, index + 3).some(({ text }) => findPeriod(text));
    return distinct && place !== 'top' && !headsEntry ? 'other' : undefined;
  }

  /** "Achievements" in lesser type is a label inside a job, and "Leadership" in a list is a skill. */
  private isPartOf(place: Place, line: Line, kind: SectionKind): boolean {
    if (line.bullet) return true;
    const minor = kind === 'other' || kind === 'summary' || (kind === 'skills' && !/skills/i.test(line.text));
    if (!this.model || !this.standsOut(this.model))
      return minor && place === 'experience' && line.text.endsWith(':');
    if (prominence(line) > prominence(this.model) - 0.3) return false;
    return place === 'experience'
      ? minor
      : (place === 'skills' || place === 'education') && !this.standsOut(line);
  }

  /** Where type gives no clue, "Achievements" is a label inside a job if more jobs follow it. */
  private labelsAchievements(index: number): boolean {
    if (!/achievements|accomplishments/i.test(this.lines[index]?.text ?? '')) return false;
    const following = this.lines.slice(index + 1, index + LOOKAHEAD);
    const next = following.find(({ text }) => isKnownHeading(text) || findPeriod(text)?.end);
    return next !== undefined && !isKnownHeading(next.text);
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
