import { readFileSync } from 'node:fs';

export interface Stage {
  /** The image that it starts from, through any stages between. */
  base: string;
  copies: { from: string | undefined; source: string; target: string }[];
  runs: string[];
  env: Record<string, string>;
  ports: number[];
  workdir?: string;
  user?: string;
  entrypoint: string[];
  command: string[];
  healthCheck: string[];
}

function apply(stage: Stage, instruction: string, rest: string): Partial<Stage> {
  const words = rest.split(' ');
  const list = (): string[] => JSON.parse(rest.slice(rest.indexOf('['))) as string[];
  switch (instruction) {
    case 'COPY': {
      const from = /^--from=(\S+)/.exec(rest)?.[1];
      const [target = '', ...sources] = words.slice(from ? 1 : 0).reverse();
      return { copies: [...stage.copies, ...sources.map((source) => ({ from, source, target }))] };
    }
    case 'RUN':
      return { runs: [...stage.runs, rest] };
    case 'ENV':
      return { env: { ...stage.env, ...Object.fromEntries(new URLSearchParams(words.join('&'))) } };
    case 'EXPOSE':
      return { ports: [...stage.ports, Number(rest)] };
    case 'WORKDIR':
      return { workdir: rest };
    case 'USER':
      return { user: rest };
    case 'ENTRYPOINT':
      return { entrypoint: list() };
    case 'CMD':
      return { command: list() };
    case 'HEALTHCHECK':
      return { healthCheck: list() };
    default:
      throw new Error(`The tests do not know the Dockerfile's ${instruction}`);
  }
}

/** The stages of `docker/Dockerfile`, each with what it inherits. */
export function readStages(): Record<string, Stage> {
  const empty = { copies: [], runs: [], env: {}, ports: [], entrypoint: [], command: [], healthCheck: [] };
  const stages: Record<string, Stage> = {};
  for (const text of readFileSync('docker/Dockerfile', 'utf8')
    .split(/^FROM /m)
    .slice(1)) {
    const [base = '', , name = ''] = text.split(/\s/);
    let stage = stages[base] ?? { ...empty, base };
    for (const [, instruction = '', rest = ''] of text.matchAll(/\n([A-Z]+) (.*)/g))
      stage = { ...stage, ...apply(stage, instruction, rest) };
    stages[name] = stage;
  }
  return stages;
}

/** The stages that are meant to be run. */
export const readImages = (): Record<string, Stage> =>
  Object.fromEntries(Object.entries(readStages()).filter(([, { command }]) => command.length > 0));
