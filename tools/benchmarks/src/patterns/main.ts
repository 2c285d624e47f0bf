// `npm run bench:patterns`: gives each regular expression long lines made against it, and names those that slow down.
import { builtPatterns, writtenPatterns } from './collect';
import { longLinesFor, type LongLine } from './long-lines';

/** From short to long, so that the worst are caught before they take for ever. */
const LENGTHS = [24, 96, 384, 1536, 6144];
const MEASURABLE_MS = 2;
/** At four times the length, linear time is four times as long, and quadratic time sixteen. */
const MAX_GROWTH = 10;

function millisecondsOf(pattern: RegExp, { start, repeated, end }: LongLine, length: number): number {
  const text = start + repeated.repeat(Math.ceil(length / repeated.length)) + end;
  const before = process.cpuUsage();
  if (pattern.global) text.replace(pattern, '');
  else text.search(pattern);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function isSlowOn(pattern: RegExp, line: LongLine): boolean {
  const best = (length: number): number =>
    Math.min(...[1, 2, 3].map(() => millisecondsOf(pattern, line, length)));
  const length = LENGTHS.find(
    (one) => millisecondsOf(pattern, line, one) > MEASURABLE_MS && best(one) > MEASURABLE_MS,
  );
  if (!length) return false;
  return length === LENGTHS[0] || best(4 * length) > MAX_GROWTH * best(length);
}

const [written, built] = [writtenPatterns(), await builtPatterns()];
let [tried, slow] = [0, 0];
for (const { pattern, place } of [...written, ...built]) {
  const lines = longLinesFor(pattern);
  tried += lines.length;
  const line = lines.find((one) => isSlowOn(pattern, one));
  if (!line) continue;
  slow++;
  console.log(`${place}  ${String(pattern).slice(0, 120)}\n    is slow on ${JSON.stringify(line)}`);
}
console.log(
  `${written.length} written and ${built.length} built patterns, ${tried} long lines: ${slow} take more than linear time`,
);
process.exit(slow > 0 ? 1 : 0);
