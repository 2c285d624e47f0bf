/** The same numbers on every run, so that measurements can be compared. */
export class Random {
  /** The seed is a whole number from 1 to 2,147,483,646. */
  constructor(private state = 20_261_225) {}

  /** From 0 up to 1, by the Park–Miller generator. */
  next(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  one<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  some<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, left.length) }, () =>
      left.splice(this.between(0, left.length - 1), 1),
    ).flat();
  }
}

/** Each value as often as its weight, for `one` to choose from. */
export const weighted = <T>(weights: [T, number][]): T[] =>
  weights.flatMap(([value, weight]) => Array.from({ length: weight }, () => value));
