/**
 * For JSON lines. `readline` reads far ahead of a slow reader, and in newer Nodes also ends a line at U+2028 and
 * U+2029, which JSON leaves in its text.
 */
export async function* linesIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let begun = '';
  for await (const chunk of chunks) {
    const [end = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    begun += end;
    for (const next of others) {
      yield begun;
      begun = next;
    }
  }
  if (begun) yield begun;
}
