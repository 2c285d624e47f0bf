import type { Block, Sheet } from './sheet';
import { wordingIn } from './wording';

const linesOf = ({ type, title, content, rows = [], steps = [], link }: Block): (string | undefined)[] => [
  title,
  content && type === 'button' ? `${content}:` : content,
  ...rows.map((row) => row.filter(Boolean).join(': ')),
  ...steps.map((step, index) => `${index + 1}. ${step}`),
  link,
];

export function asText({ language, blocks, replyLink }: Sheet): string {
  const reply: Block[] = replyLink
    ? [{ type: 'footer', content: wordingIn(language)('replyLink'), link: replyLink }]
    : [];
  return [...blocks, ...reply].map((block) => linesOf(block).filter(Boolean).join('\n')).join('\n\n');
}
