import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { withoutPlural } from './strings';

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** A template with no word of its own beside a dot, such as `${a}.${b}`, would match keys that it never makes. */
function patternOf({ head, templateSpans }: ts.TemplateExpression): RegExp[] {
  const parts = [head.text, ...templateSpans.map(({ literal }) => literal.text)];
  return parts.some((part) => /\w\.|\.\w/.test(part))
    ? [new RegExp(`^${parts.map(escaped).join('.*')}$`)]
    : [];
}

/** The keys that no string in these files names, and no template could make. Comments do not count. */
export function unusedKeys(keys: Iterable<string>, sourceFiles: string[]): string[] {
  const literals = new Set<string>();
  const templates: RegExp[] = [];

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node)) literals.add(node.text);
    if (ts.isTemplateExpression(node)) templates.push(...patternOf(node));
    ts.forEachChild(node, visit);
  }
  for (const file of sourceFiles) {
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  }

  return [...new Set([...keys].map(withoutPlural))].filter(
    (key) => !literals.has(key) && !templates.some((pattern) => pattern.test(key)),
  );
}
