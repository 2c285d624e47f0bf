export interface Sums {
  views: number;
  clicks: number;
  applications: number;
  hires: number;
  cents: number;
}

export interface Result extends Partial<Sums> {
  board: string;
  jobId?: string;
  firstApplicationAt?: Date;
}

export function sumOf(results: Result[]): Sums {
  const sum = (name: keyof Sums): number => results.reduce((total, result) => total + (result[name] ?? 0), 0);
  return {
    views: sum('views'),
    clicks: sum('clicks'),
    applications: sum('applications'),
    hires: sum('hires'),
    cents: sum('cents'),
  };
}

export const costPerHire = ({ cents, hires }: Sums): number | null =>
  hires > 0 ? Math.round(cents / hires) / 100 : null;
