// Hiding a small group is of no use if it can be worked out from the rest. Each count is a sum of cells, so what can
// be worked out from those shown is their linear span.
import { SMALLEST_GROUP } from '@muster/contracts';

export interface Cell {
  people: number;
  /** Its people belong to a group that is too small to show. */
  isSensitive: boolean;
}

type Vector = number[];

const isZero = (value: number): boolean => Math.abs(value) < 1e-9;

const plus = (one: Vector, other: Vector, times = 1): Vector =>
  one.map((value, index) => value + times * (other[index] ?? 0));

/** What is still unknown of a cell. A set of cells can be worked out when theirs add up to nothing. */
interface Residue {
  cell: Cell;
  vector: Vector;
}

function afterShowing(residues: Residue[], cells: Cell[]): Residue[] {
  const shown = residues
    .filter(({ cell }) => cells.includes(cell))
    .reduce<Vector>((sum, { vector }) => plus(vector, sum), []);
  const pivot = shown.findIndex((value) => !isZero(value));
  if (pivot < 0) return residues;
  return residues.map(({ cell, vector }) => ({
    cell,
    vector: plus(vector, shown, -(vector[pivot] ?? 0) / (shown[pivot] ?? 1)),
  }));
}

/** Whether those chosen, or they and some of the rest, are a few people of a small group who can be worked out. */
function exposes(rest: Residue[], chosen: Cell & { vector: Vector }): boolean {
  if (chosen.people >= SMALLEST_GROUP) return false;
  if (chosen.isSensitive && chosen.vector.every(isZero)) return true;
  return rest.some(({ cell, vector }, index) =>
    exposes(rest.slice(index + 1), {
      people: chosen.people + cell.people,
      isSensitive: chosen.isSensitive || cell.isSensitive,
      vector: plus(vector, chosen.vector),
    }),
  );
}

/** Takes the counts in the order given, and keeps each that gives nothing away together with those kept before. */
export function safeToShow<Count extends { cells: Cell[] }>(cells: Cell[], counts: Count[]): Set<Count> {
  // At worst the reader knows which cells are empty.
  const filled = cells.filter(({ people }) => people > 0);
  let residues = filled.map((cell) => ({ cell, vector: filled.map((other) => Number(other === cell)) }));
  const safe = new Set<Count>();
  for (const count of counts) {
    const next = afterShowing(residues, count.cells);
    if (exposes(next, { people: 0, isSensitive: false, vector: [] })) continue;
    residues = next;
    safe.add(count);
  }
  return safe;
}
