// Sound inputs with a few faults each reach further into a parser than noise does.
import fc from 'fast-check';
import { oddText, oddValue } from './odd-values';
import { pathsIn, withValueAt } from './places';

const NUMBERS = ['0', '00', '-1', '13', '99', '1.5', '0000', '9999', '4294967296', '1e308', '9'.repeat(30)];

function inPlaceOf(pattern: RegExp, text: string, at: number, piece: string) {
  return text.slice(0, at) + text.slice(at).replace(pattern, () => piece);
}

const EDITS: ((text: string, edit: { at: number; to: number; piece: string; count: number }) => string)[] = [
  (text, { at, piece }) => text.slice(0, at) + piece + text.slice(at),
  (text, { at, piece }) => inPlaceOf(/\p{L}+/u, text, at, piece),
  (text, { at, piece }) => inPlaceOf(/(?<=[\n">])[^\n"<>]+/, text, at, piece),
  (text, { at, piece }) => inPlaceOf(/\n/, text, at, `\n${piece}\n`),
  (text, { at, count }) => inPlaceOf(/\d+/, text, at, NUMBERS[count % NUMBERS.length]),
  (text, { at }) => inPlaceOf(/\n.*/, text, at, ''),
  (text, { at, count }) => text.slice(0, at) + text.slice(at + count),
  (text, { at, to, count }) => text.slice(0, to) + text.slice(at, at + count) + text.slice(to),
  (text, { at, piece, count }) => text.slice(0, at) + piece.repeat(count) + text.slice(at),
  (text, { at }) => text.slice(0, at),
];

const evenly = (max: number) => fc.noBias(fc.nat(max));

/** One of the samples, edited with odd characters and with `words` that mean something in its format. */
export function damaged(samples: string[], words: string[]) {
  const edit = fc.record({
    kind: evenly(EDITS.length - 1),
    from: evenly(9999),
    onto: evenly(9999),
    piece: fc.oneof(fc.constantFrom(...words), oddText),
    count: evenly(120),
  });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 8 }))
    .map(([sample, edits]) =>
      edits.reduce((text, { kind, from, onto, ...rest }) => {
        const [at, to] = [from, onto].map((share) => Math.floor((share * text.length) / 9999));
        return EDITS[kind](text, { at, to, ...rest });
      }, sample),
    );
}

/** One of the JSON samples, with some of its values replaced or left out. */
export function reshaped(...samples: object[]) {
  const change = fc.tuple(evenly(9999), fc.option(oddValue, { nil: undefined }));
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 4 }))
    .map(([sample, changes]) =>
      changes.reduce((value, [place, odd]) => {
        const paths = pathsIn(value).slice(1);
        return paths.length > 0
          ? JSON.parse(JSON.stringify(withValueAt(value, paths[place % paths.length], odd)))
          : value;
      }, sample),
    );
}
