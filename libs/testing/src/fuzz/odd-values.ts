import fc from 'fast-check';

/** None of them names a host, so none can lead anywhere. */
export const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', 'a\r\nX-Added: b', '\ufeff', '\u200b', '\u2028', '\u202eabc', '\x1b[31m'],
  // Half a pair, and characters that grow or vanish when they are folded.
  ...['\ud83d', 'a\udc00b', '\uffff', '\u0301', 'İß', 'ﷺ', '👩‍👩‍👧', '日本語', '٢٠٢٦', 'Ｃ＋＋'],
  ...['__proto__', 'constructor', 'toString', '$gt', '$name', '$&$`', 'a.b', '.', '..', '../a', '%', '%00'],
  ...['(', '[', '\\', '*', '"', "'", '<b>', ']]>', '&#0;', '{{', '{{a}}', '$t(a)', '=1+1', ',', ':', '@'],
  ...['0', '-1', '1e999', 'NaN', 'null', '99999999999999999999', '0000-00-00'],
];

export const ODD_NUMBERS = [0, -1, 0.5, 1e-9, 13, 1970, 10_000, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e308];

export const nested = (levels: number) => (levels === 0 ? 1 : { a: nested(levels - 1) });

/** Operators in place of a value, and every other type. */
export const WRONG_TYPES = [
  ...[null, true, 7, 'text', [], {}, [null], [[]], [{}], { toString: 1 }, { length: 1e9 }],
  ...[
    { $ne: null },
    { $gt: '' },
    { $regex: '.*' },
    { $set: { a: 1 } },
    [{ $in: [] }],
    { 'a.b': 1 },
    { '': 1 },
  ],
  JSON.parse('{"__proto__": {"a": 1}, "constructor": {"prototype": 1}}'),
  nested(24),
];

export const oddText = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary', maxLength: 4 }));

export const oddValue = fc.oneof(oddText, fc.constantFrom(...ODD_NUMBERS), fc.constantFrom(...WRONG_TYPES));
