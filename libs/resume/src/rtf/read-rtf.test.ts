import { expect, test } from '@jest/globals';
import { layOut } from '../lay-out';

const read = (source) => layOut(Buffer.from(source, 'latin1'));
const linesOf = async (source) =>
  (await read(source)).lines.map(({ text, bullet }) => (bullet ? `• ${text}` : text));

test('each font has its own code page', async () => {
  const fonts = String.raw`{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 MS Mincho;}}`;

  expect(
    await linesOf(
      String.raw`{\rtf1\ansi\ansicpg1250\deff0${fonts} O\'92Neil {\f1\'c8\'e2\'e0\'ed} {\f2\'8e\'52\'93\'63}\par}`,
    ),
  ).toEqual(['O’Neil Иван 山田']);
});

test('a Unicode character replaces its stand-in', async () => {
  const escape = (code) => `\\u${code}`;

  expect(
    await linesOf(
      `{\\rtf1 ${escape(321)}?ucja {\\uc2${escape(-30616)}\\'95\\'5c} {\\uc0${escape(233)} t${escape(233)}} \\{a\\}}`,
    ),
  ).toEqual(['Łucja 表 été {a}']);
});

test('WordPad’s bullets and links are read', async () => {
  const { lines } = await read(String.raw`{\rtf1{\fonttbl{\f1\fnil\fcharset2 Symbol;}}{\*\generator Riched20}
\pard{\pntext\f1\'B7\tab}{\*\pn\pnlvlblt{\pntxtb\'B7}}Welding\par
\pard{{\field{\*\fldinst{HYPERLINK https://example.com/a }}{\fldrslt{Portfolio}}}}\par}${'\0'}`);

  expect(lines).toMatchObject([
    { text: 'Welding', bullet: true },
    { text: 'Portfolio', bullet: false, links: ['https://example.com/a'] },
  ]);
});

test('TextEdit ends a paragraph with a backslash, and lists its fonts without braces', async () => {
  const source = [
    '{\\rtf1\\ansi{\\fonttbl\\f0\\fcharset0 Helvetica;\\f1\\fcharset77 Times;}\\f0 Ada\\',
    "\\f1 Caf\\'8e}",
  ];

  expect(await linesOf(source.join('\n'))).toEqual(['Ada', 'Café']);
});

test('deletions, pictures, comments and properties are not text', async () => {
  const asides = String.raw`{\info{\author Eve}}{\deleted old}{\*\annotation note}{\pict\bin3 }}}00ff}`;

  expect(
    await linesOf(
      String.raw`{\rtf1 ${asides}Bookbinder who repairs rare volumes for libraries and archives}`,
    ),
  ).toEqual(['Bookbinder who repairs rare volumes for libraries and archives']);
});

test.each([
  ['empty', String.raw`{\rtf1{\fonttbl{\f0 Arial;}}\par}`],
  ['corrupt', `{\\rtf1 ${'{'.repeat(5000)}`],
  ['too-many-pages', `{\\rtf1 ${'Ada\\page '.repeat(50)}}`],
])('a file is refused as %s', async (reason, source) => {
  await expect(read(source)).rejects.toMatchObject({ reason });
});
