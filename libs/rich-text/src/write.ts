import { textOf, type Block, type Run } from './blocks';

const MAX_LIST_DEPTH = 5;

export const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const wrap = (tag: string, html: string): string => `<${tag}>${html}</${tag}>`;

function inlineHtml(runs: Run[]): string {
  return runs
    .map(({ text, strong, em, href }, index) => {
      let html = escapeHtml(text).replaceAll('\n', '<br>');
      if (em) html = wrap('em', html);
      if (strong) html = wrap('strong', html);
      if (href && href !== runs[index - 1]?.href)
        html = `<a href="${escapeHtml(href).replaceAll('"', '&quot;')}" rel="nofollow noopener">${html}`;
      return href && href !== runs[index + 1]?.href ? `${html}</a>` : html;
    })
    .join('');
}

/** How deep each block stands, 0 outside a list. A list can only go one level deeper at a time. */
function depthsOf(blocks: Block[]): number[] {
  let stated: number[] = [];
  return blocks.map(({ item }) => {
    const outer = item ? stated.filter((depth) => depth < item.depth).slice(0, MAX_LIST_DEPTH - 1) : [];
    stated = item ? [...outer, item.depth] : [];
    return stated.length;
  });
}

/** Nothing of the input is copied but text and checked links, so nothing else can get through. */
export function writeHtml(blocks: Block[]): string {
  const depths = depthsOf(blocks);
  const lists: string[] = [];
  let html = '';
  const closeListsTo = (depth: number): void => {
    while (lists.length > depth) html += `</li></${lists.pop()}>`;
  };
  for (const [index, { runs, heading, item }] of blocks.entries()) {
    const depth = depths[index] ?? 0;
    closeListsTo(depth);
    if (!item) {
      html += wrap(heading ? 'h3' : 'p', inlineHtml(runs));
      continue;
    }
    const list = item.ordered ? 'ol' : 'ul';
    if (lists[depth - 1] === list) {
      html += '</li>';
    } else {
      closeListsTo(depth - 1);
      lists.push(list);
      html += `<${list}>`;
    }
    html += `<li>${inlineHtml(runs)}`;
  }
  closeListsTo(0);
  return html;
}

export function writePlain(blocks: Block[]): string {
  const depths = depthsOf(blocks);
  return blocks
    .map((block, index) => {
      const indent = '  '.repeat(depths[index] ?? 0);
      return block.item
        ? `${indent.slice(2)}- ${textOf(block).replaceAll('\n', `\n${indent}`)}`
        : textOf(block);
    })
    .join('\n');
}
