import { expect } from '@jest/globals';
import { damaged, fuzz } from '@muster/testing/fuzz';
import { asHtml, asPlainText, cleanDescription } from './index';

const SAMPLES = [
  '<h2>Role</h2><p>Care <b>and <i>comfort</i></b><br><a href="https://example.com/?a=1&amp;b">More</a></p><ol start="3"><li>One<ul><li>Two</li></ul></li></ol><table><tr><th>Pay</th><td colspan="2">30</td></tr></table>',
  'Role\n\n- One\n  - Two\n1. Knows <div> & more at https://example.com',
];
const WORDS = [
  '<script>',
  '<svg onload=a>',
  '<a href="javascript:a">',
  '<!--',
  '<![CDATA[',
  '<li>',
  '</ul>',
  '<td>',
  '<pre>',
  '<textarea>',
  '&lt;',
];

fuzz(
  'any description becomes HTML of known elements, without handlers or scripts',
  damaged(SAMPLES, WORDS),
  300,
  (input) => {
    const stored = cleanDescription(input);
    expect(asPlainText(stored)).toEqual(expect.any(String));
    const rest = asHtml(stored).replace(
      /<\/?(p|br|h\d|[uo]l|li|strong|em|u|a|blockquote)( href="(https?|mailto|tel):[^"<>]*"| (rel|start|target)="[^"<>]*")*>/g,
      '',
    );
    expect(rest).not.toContain('<');
  },
);
