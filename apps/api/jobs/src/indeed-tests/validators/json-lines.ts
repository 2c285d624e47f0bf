// JSON.parse says what a text means, but not where anything stands in it.
import { LIMITS } from '@muster/contracts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|\r\n?|\n|[^\s{}[\],:"]+/g;

/** The line of each value in a valid text, by its dotted path. Undefined if it is nested too deeply. */
export function linesOf(json: string): Map<string, number> | undefined {
  const lines = new Map<string, number>();
  const path: (string | number)[] = [];
  let line = 1;
  let isKeyNext = false;
  for (const [token] of json.matchAll(TOKEN)) {
    const last = path.at(-1);
    if (/^[\r\n]/.test(token)) line += 1;
    else if (token === ':') isKeyNext = false;
    else if (token === ',' && typeof last === 'number') path[path.length - 1] = last + 1;
    else if (token === ',') isKeyNext = true;
    else if (token === '}' || token === ']') {
      path.pop();
      isKeyNext = false;
    } else if (isKeyNext) path[path.length - 1] = (JSON.parse(token) as string).slice(0, 50);
    else {
      lines.set(path.join('.'), line);
      if (token === '{' || token === '[') path.push(token === '{' ? '' : 0);
      isKeyNext = token === '{';
      if (path.length > LIMITS.jsonDepth) return undefined;
    }
  }
  return lines;
}

/** Whether more text could still make it JSON. */
function couldGoOn(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const { message } = error as SyntaxError;
    return (
      message.startsWith('Unexpected end') || Number(/at position (\d+)/.exec(message)?.[1]) >= start.length
    );
  }
}

/** Not every message of the parser has a position, so the longest sound start is searched for. */
export function lineOfFault(json: string): number {
  let [sound, unsound] = [0, json.length + 1];
  while (unsound - sound > 1) {
    const middle = Math.floor((sound + unsound) / 2);
    if (couldGoOn(json.slice(0, middle))) sound = middle;
    else unsound = middle;
  }
  return json.slice(0, sound).split(/\r\n?|\n/).length;
}
