import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { asHtml, asPlainText, cleanDescription } from './description';

test.each([
  'a < b and c > d',
  'Knows <div> layouts',
  'Write to <jobs@example.com>\r\n\r\nR&D  ',
  'List<String>',
])('plain text is stored as it came: %s', (text) => {
  expect(cleanDescription(text)).toBe(text);
  expect(asPlainText(text)).toBe(text);
  expect(asPlainText(asHtml(text)).split(/\s+/)).toEqual(text.trim().split(/\s+/));
});

test.each([
  'Protect against <script>alert(1)</script> attacks.',
  'We use </script> tags, and List<String>.',
  'Write to <jobs@example.com>, and say what <span class="a"> does.',
])('text that mentions markup loses no word, and is stored escaped: %s', (text) => {
  const stored = cleanDescription(text);
  expect(stored).toMatch(/^<p>[^<]+<\/p>$/);
  expect(asPlainText(stored)).toBe(text);
});

test('plain text is shown as paragraphs and lists', () => {
  expect(
    asHtml('Join <us>\r\ntoday\r\n\r\nDuties:\n- Cook\n  * Soup\n• Clean\n\n1. Call\n2) Meet\n\n15. März'),
  ).toBe(
    '<p>Join &lt;us&gt;<br>today</p><p>Duties:</p><ul><li>Cook<ul><li>Soup</li></ul></li><li>Clean</li></ul>' +
      '<ol><li>Call</li><li>Meet</li></ol><p>15. März</p>',
  );
});

test.each([
  ['<h1><b>Role</b></h1><div>One<br>two</div>', '<h3>Role</h3><p>One<br>two</p>'],
  ['<p onclick="x()">Hi<script>alert(1)</script><img src=x onerror=y></p>', '<p>Hi</p>'],
  ['<a href=" java\nscript:alert(1)">a</a> <a href="/b">b</a>', '<p>a b</p>'],
  [
    '<a href="https://example.com/?a=1&b=2" target=x>See <b>this</b></a>',
    '<p><a href="https://example.com/?a=1&amp;b=2" rel="nofollow noopener">See <strong>this</strong></a></p>',
  ],
  ['<ul><li><p>One</p><p>more</p></li><li><p></p></li></ul>', '<ul><li>One<br>more</li></ul>'],
  ['We use <b>Go</b>.\nAnd Rust.', '<p>We use <strong>Go</strong>.<br>And Rust.</p>'],
  ['<p>•&nbsp;&nbsp;One</p><p>• Two</p>', '<ul><li>One</li><li>Two</li></ul>'],
  ['<p>Salaire&nbsp;: <span style="display: none">secret</span>30 k€</p>', '<p>Salaire\u00A0: 30 k€</p>'],
  ['<p>&nbsp;</p><p><br></p><style>p{}</style>', ''],
  [
    '<table><tr><th>Hours:</th><td>40</td></tr><tr><td>Site</td><td><p>Leeds</p></td></tr>' +
      '<tr><td>Duties</td><td><ul><li>Drive</li></ul></td></tr></table>',
    '<p>Hours: 40</p><p>Site – Leeds</p><p>Duties</p><ul><li>Drive</li></ul>',
  ],
])('HTML is rebuilt: %s', (html, clean) => {
  expect(cleanDescription(html)).toBe(clean);
});

const wordItem = (level, marker, text) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:l0 level${level}\r\nlfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>\r\n\r\n`;

const PASTED = {
  Word: `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0in;} --></style></head><body lang=EN-US><!--StartFragment-->
<h2>The ward<o:p></o:p></h2><p class=MsoNormal>Care for\r\n<b style='mso-bidi-font-weight:normal'>twelve </b><i>patients</i><del>and more</del><o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>${wordItem(1, '·', 'Rounds')}${wordItem(2, 'a.', 'Nights')}${wordItem(1, '§', 'Notes')}
<div style='mso-element:comment-list'><p class=MsoCommentText>Can we pay less?</p></div><!--EndFragment--></body></html>`,
  'Google Docs': `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2 dir="ltr"><span style="font-weight:400;">The ward</span></h2><p dir="ltr"><span style="font-weight:400;font-style:normal;white-space:pre-wrap;">Care for </span><span style="font-weight:700;font-style:normal;">twelve </span><span style="font-weight:400;font-style:italic;">patients</span></p><br /><ul><li aria-level="1"><p role="presentation"><span>Rounds</span></p></li><ol><li aria-level="2"><p><span>Nights</span></p></li></ol><li aria-level="1"><p><span>Notes</span></p></li></ul></b><br class="Apple-interchange-newline">`,
  'Word for the web': `<div><p role="heading" aria-level="2"><span>The ward</span><span class="EOP">&nbsp;</span></p></div><div><p style="font-weight: normal"><span>Care for </span><span style="font-weight: bold;">twelve </span><span style="font-style: italic">patients</span></p></div><div><ul><li data-aria-level="1"><p>Rounds</p></li></ul></div><div><ol><li data-aria-level="2"><p>Nights</p></li></ol></div><div><ul><li data-aria-level="1"><p>Notes</p></li></ul></div>`,
  LibreOffice: `<!DOCTYPE html>\n<html>\n<head>\n\t<title></title>\n\t<style type="text/css">\n\t\t@page { size: 8.5in 11in }\n\t</style>\n</head>\n<body lang="en-US" dir="ltr"><h2 class="western">\nThe ward</h2>\n<p style="line-height: 100%"><font face="Arial">Care\nfor <b>twelve</b> <i>patients</i></font></p>\n<p><br/>\n\n</p>\n<ul>\n\t<li><p>Rounds</p>\n\t<ol type="a">\n\t\t<li><p>Nights</p></li>\n\t</ol>\n\t<li><p>Notes</p></li>\n</ul>\n</body>\n</html>`,
};

test.each(Object.entries(PASTED))('a paste from %s comes out clean', (_, html) => {
  expect(cleanDescription(html)).toBe(
    '<h3>The ward</h3><p>Care for <strong>twelve</strong> <em>patients</em></p>' +
      '<ul><li>Rounds<ol><li>Nights</li></ol></li><li>Notes</li></ul>',
  );
  expect(asPlainText(html)).toBe('The ward\nCare for twelve patients\n- Rounds\n  - Nights\n- Notes');
});

test('nesting of any depth is flattened', () => {
  expect(cleanDescription(`${'<div><b>'.repeat(10_000)}Deep</b>`)).toBe('<p><strong>Deep</strong></p>');
  const lists = cleanDescription('<ul><li>x'.repeat(5_000));
  expect([lists.match(/<ul>/g).length, lists.match(/<li>/g).length]).toEqual([5, 5_000]);
});

test('a long link around many paragraphs does not multiply', () => {
  const html = `<a href="https://example.com/${'x'.repeat(5_000)}">${'<p>Text</p>'.repeat(1_000)}</a>`;
  expect(cleanDescription(html).length).toBeLessThan(12 * html.length);
  expect(asPlainText(html).split('\n')).toHaveLength(1_000);
});

const TAGS = 'p div b i em h2 ul ol li table tr td pre span script style svg title br a'.split(' ');
const soup = fc
  .array(
    fc.oneof(
      fc.constantFrom(...TAGS.flatMap((tag) => [`<${tag}>`, `</${tag}>`])),
      fc.constantFrom(
        ...['<a href="https://e.example/\'&quot;<">', "<a href='mailto:a\"b'>", '<a href="javascript:x">'],
        ...['<img src=x onerror=y>', '<li aria-level=3>', '<p style="mso-list:l0 level2">', '<!--', '-->'],
        ...[
          '&lt;',
          '&amp;lt;',
          '&nbsp;',
          '&#0;',
          '&#10;',
          ' ',
          '\n',
          '\u200B',
          '• ',
          '- ',
          '<',
          '>',
          '"',
          'word',
        ],
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((parts) => parts.join(''));

const holds = (property) => fc.assert(fc.property(soup, property), { seed: 4, numRuns: 2000 });

test('only the allowed tags ever come out', () => {
  const allowed =
    /<\/?(?:p|h3|ul|ol|li|strong|em)>|<br>|<\/a>|<a href="(?:https?|mailto):[^"<>]*" rel="nofollow noopener">/g;
  holds((input) => !/[<>]/.test(asHtml(input).replace(allowed, '')));
});

test('cleaning twice changes nothing more, and keeps the text', () => {
  holds((input) => {
    const clean = cleanDescription(input);
    expect(cleanDescription(clean)).toBe(clean);
    expect(asPlainText(clean)).toBe(asPlainText(input));
  });
});
