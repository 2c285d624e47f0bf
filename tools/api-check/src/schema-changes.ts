import { type Components, type Schema, splitsOf, variantsOf } from './schema';
import { narrowingsOf, rewordingsOf } from './value-changes';

/** Callers write inputs, which may only widen, and read answers, which must keep what they promised. */
export type Side = 'input' | 'answer';

const fitsType = (narrow: Schema, wide: Schema): boolean =>
  wide.type === undefined ||
  narrow.type === wide.type ||
  (narrow.type === 'integer' && wide.type === 'number');

const typeOf = ({ type }: Schema): string => String(type ?? 'anything');
const asSchema = (part: Schema | boolean | undefined): Schema => (typeof part === 'object' ? part : {});
const fewest = (lists: string[][]): string[] | undefined =>
  lists.sort((one, other) => one.length - other.length)[0];

export class SchemaChanges {
  /** The pairs of references now being compared, since a schema may contain itself. */
  private readonly entered = new Set<string>();

  constructor(
    private readonly side: Side,
    private readonly released: Components,
    private readonly current: Components,
  ) {}

  /** Each way in which `after` breaks a caller written for `before`, starting with the field's path. */
  between(before: Schema, after: Schema, at: string): string[] {
    const pair = `${before.$ref} ${after.$ref}`;
    if (this.entered.has(pair)) return [];
    if (before.$ref && after.$ref) this.entered.add(pair);
    const variants = [variantsOf(before, this.released), variantsOf(after, this.current)] as const;
    const changes = this.side === 'input' ? this.ofInput(...variants, at) : this.ofAnswer(...variants, at);
    this.entered.delete(pair);
    return [...new Set(changes)];
  }

  private ofInput(before: Schema[], after: Schema[], at: string): string[] {
    const ofOne = (old: Schema): string[] => {
      const heirs = after.filter((now) => fitsType(old, now));
      return (
        fewest(heirs.map((now) => this.ofVariant(old, now, at))) ?? [`${at} no longer takes ${typeOf(old)}`]
      );
    };
    return before.flatMap((old) => {
      const changes = ofOne(old);
      // What one alternative took may now be spread over several.
      const isSpread =
        changes.length > 0 && splitsOf(old).some((cases) => cases.every((each) => ofOne(each).length === 0));
      return isSpread ? [] : changes;
    });
  }

  private ofAnswer(before: Schema[], after: Schema[], at: string): string[] {
    const ofNew = after.flatMap((now) => {
      const [old, ...others] = before.filter((each) => fitsType(now, each));
      if (!old) return [`${at} can now be ${typeOf(now)}`];
      // Callers that already tell several kinds apart are expected to pass over a new one.
      return others.length > 0 ? [] : this.ofVariant(old, now, at);
    });
    const ofOld = before.flatMap((old) => {
      const hasSiblings = before.some((other) => other !== old && fitsType(old, other));
      const heirs = hasSiblings ? after.filter((now) => fitsType(now, old)) : [];
      return fewest(heirs.map((now) => this.ofVariant(old, now, at))) ?? [];
    });
    return [...ofNew, ...ofOld];
  }

  private ofVariant(before: Schema, after: Schema, at: string): string[] {
    if ((this.side === 'input' ? after : before).type === undefined) return [];
    const inner = (keyword: 'items' | 'additionalProperties' | 'propertyNames', path: string): string[] =>
      typeof before[keyword] === 'object' || (typeof after[keyword] === 'object' && before[keyword] !== false)
        ? this.between(asSchema(before[keyword]), asSchema(after[keyword]), path)
        : [];
    return [
      ...(this.side === 'input' ? narrowingsOf : rewordingsOf)(before, after).map(
        (change) => `${at} ${change}`,
      ),
      ...this.ofFields(before, after, at),
      ...inner('items', `${at}[]`),
      ...inner('additionalProperties', `${at}.*`),
      ...inner('propertyNames', `a key of ${at}`),
      ...(before.prefixItems ?? []).flatMap((item, index) =>
        this.between(item, after.prefixItems?.[index] ?? {}, `${at}[${index}]`),
      ),
    ];
  }

  private ofFields(before: Schema, after: Schema, at: string): string[] {
    const changes = Object.entries(before.properties ?? {}).flatMap(([name, old]) => {
      const now = after.properties?.[name];
      if (!now) return [`${at}.${name} is gone`];
      const isNowOptional = before.required?.includes(name) && !after.required?.includes(name);
      const absence = this.side === 'answer' && isNowOptional ? [`${at}.${name} can now be missing`] : [];
      return [...absence, ...this.between(old, now, `${at}.${name}`)];
    });
    if (this.side === 'answer') return changes;

    const demanded = (after.required ?? []).filter((name) => !before.required?.includes(name));
    const isNowClosed = after.additionalProperties === false && before.additionalProperties !== false;
    return [
      ...changes,
      ...demanded.map((name) => `${at}.${name} is now required`),
      ...(isNowClosed ? [`${at} now refuses unknown fields`] : []),
    ];
  }
}
