// The lines on which a pattern is most likely to go back over what it has read.
import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';

export interface LongLine {
  start: string;
  repeated: string;
  end: string;
}

const CHARACTERS = [...'a1 A.,-\n\t\r@/:;()[]{}<>"\'&_+#*=|\\éÉא中\u0301\u0000'];
/** A repeat that may run further than this counts as open. */
const OPEN_REPEAT = 300;
const SAMPLES = 6;
/** Nothing, where a closing mark is awaited, and what most patterns stumble on, where the end is. */
const ENDS = ['', '\n\u0000 !\n!'];

export function longLinesFor(pattern: RegExp): LongLine[] {
  const flags = pattern.flags.replace(/[gy]/g, '');

  const lookaroundIn = (node: AST.Element): AST.LookaroundAssertion | undefined =>
    node.type === 'Assertion' && 'alternatives' in node ? node : undefined;

  /** Short texts that it matches, the likeliest first. */
  function samplesOf(node: AST.Element): string[] {
    if (node.type === 'Character') return [String.fromCodePoint(node.value)];
    if (node.type === 'Backreference') return [''];
    if (node.type === 'Assertion')
      return node.kind === 'lookbehind' && !node.negate ? node.alternatives.map(sampleOf) : [''];
    if (node.type === 'Quantifier') return samplesOf(node.element).map((text) => text.repeat(node.min));
    if (node.type === 'Group' || node.type === 'CapturingGroup') return node.alternatives.map(sampleOf);
    const set = new RegExp(node.raw, flags);
    return [...new Set([...CHARACTERS, ...pattern.source])].filter((character) => set.test(character));
  }
  const sampleOf = ({ elements }: AST.Alternative): string =>
    elements.map((element) => samplesOf(element)[0] ?? '').join('');

  const lines = new Map<string, LongLine>();
  const add = (start: string, repeated: string): void => {
    for (const end of repeated ? ENDS : [])
      lines.set(JSON.stringify([start, repeated, end]), { start, repeated, end });
  };

  function visit(node: AST.Element, before: string, after: string): void {
    if (node.type === 'Quantifier') {
      const samples = node.max > OPEN_REPEAT ? samplesOf(node.element) : [];
      // A mark of the pattern's own, such as its closing bracket, may also be among what it repeats.
      const marks = samples.filter((text) => (before + after).includes(text));
      for (const text of [...samples.slice(0, SAMPLES), ...marks]) {
        add(before, text);
        add('', before + text);
        add(before, text + after);
        add('', before + text + after);
      }
      return visit(node.element, before, after);
    }
    const group = node.type === 'Group' || node.type === 'CapturingGroup' ? node : lookaroundIn(node);
    for (const alternative of group?.alternatives ?? []) visitAll(alternative, before, after);
  }

  function visitAll({ elements }: AST.Alternative, before: string, after: string): void {
    const samples = elements.map((element) => samplesOf(element)[0] ?? '');
    for (const [index, element] of elements.entries())
      visit(
        element,
        before + samples.slice(0, index).join(''),
        samples.slice(index + 1).find(Boolean) ?? after,
      );
  }

  for (const alternative of parseRegExpLiteral(pattern).pattern.alternatives) visitAll(alternative, '', '');
  return [...lines.values()];
}
