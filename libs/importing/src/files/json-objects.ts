import { FileFault } from '../faults';
import { MAX_ROW_CHARACTERS } from './table';
import type { Text } from './text';

/** It may hold a picture. */
const MAX_OBJECT_CHARACTERS = 8 * MAX_ROW_CHARACTERS;
const BEFORE_A_VALUE = '[,:';

/** Cuts out the outermost objects, so that a long list is never in memory whole. A line that is cut off costs only itself. */
export async function* objectsIn(text: Text): AsyncGenerator<string> {
  let [object, depth, isInString, isEscaped, isLineStart, last] = ['', 0, false, false, false, ''];
  for await (const piece of text()) {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece.charAt(at);
      if (character === '{' && isLineStart && depth > 0 && !BEFORE_A_VALUE.includes(last)) {
        yield object + piece.slice(start, at);
        [object, depth] = ['', 0];
      }
      isLineStart = character === '\n';
      // No string runs over a line's end.
      if (isLineStart) isInString = isEscaped = false;
      else if (isEscaped) isEscaped = false;
      else if (isInString) [isEscaped, isInString] = [character === '\\', character !== '"'];
      else {
        if (character > ' ') last = character;
        if (character === '"') isInString = true;
        else if (character === '{' && depth++ === 0) start = at;
        else if (character === '}' && depth > 0 && --depth === 0) {
          yield object + piece.slice(start, at + 1);
          object = '';
        }
      }
    }
    if (depth > 0) object += piece.slice(start);
    if (object.length > MAX_OBJECT_CHARACTERS) throw new FileFault('long-json');
  }
  if (object) yield object;
}
