/**
 * A field of work. Anything not listed still matches by its own words, so the lists hold what spelling cannot tell.
 *
 * One concept to a line. `|` separates English, Spanish, French, German, Portuguese, Italian and Dutch; `=` joins names
 * for the same thing; `>` leads to broader concepts that it also shows, by their first English name.
 */
export interface Field {
  name: string;
  /** Fields whose work carries over in part. It holds both ways. */
  near?: string[];
  /** A `*` marks one that is also a licence. */
  occupations?: string;
  credentials?: string;
  skills?: string;
  /** What people in this field, and few others, write about. In the same columns. */
  words: string;
}
