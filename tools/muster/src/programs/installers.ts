import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { runTool } from '../../bin/lib/children.js';
import { findOnPath } from '../../bin/lib/path-search.js';
import type { Program } from './program';

interface Destination {
  /** Does not exist yet. */
  folder: string;
  /** For downloads; removed afterwards. */
  scratch: string;
}

/** One way to put a program into a folder without root. */
export interface Installer {
  source: string;
  /** Names the installed copy in the cache. */
  key: string;
  isAvailable: boolean;
  install(destination: Destination, signal: AbortSignal): Promise<void>;
}

async function run(command: string, args: string[], options: Parameters<typeof runTool>[2]): Promise<void> {
  const { ok, output } = await runTool(command, args, options);
  if (!ok) throw new Error(output.split('\n').slice(-8).join('\n') || `${command} failed`);
}

function fromCondaForge(specification: string): Installer {
  const [tool = process.env.MAMBA_EXE || process.env.CONDA_EXE || ''] = findOnPath([
    'micromamba',
    'mamba',
    'conda',
  ]);
  return {
    source: 'conda-forge',
    key: `conda-${specification.replace(/[^\w.]+/g, '-')}`,
    isAvailable: tool !== '',
    install: ({ folder, scratch }, signal) =>
      run(
        tool,
        ['create', '--yes', '--prefix', folder, '--override-channels', '-c', 'conda-forge', specification],
        {
          env: { ...process.env, CONDA_PKGS_DIRS: scratch },
          signal,
        },
      ),
  };
}

export function fromDebian(name: string): Installer {
  return {
    source: "the system's package archive",
    key: `debian-${name}`,
    isAvailable: findOnPath(['apt-get']).length > 0,
    async install({ folder, scratch }, signal) {
      const cwd = path.join(scratch, name);
      mkdirSync(path.join(cwd, 'lists/partial'), { recursive: true });
      const options = { cwd, signal };
      await run('apt-get', ['download', name], options).catch(async () => {
        // The system's lists are empty or old, and only root may update them.
        const ownLists = ['-o', `Dir::State::Lists=${cwd}/lists`, '-o', `Dir::Cache=${cwd}`];
        await run('apt-get', [...ownLists, 'update'], options);
        await run('apt-get', [...ownLists, 'download', name], options);
      });
      const [archive = name] = readdirSync(cwd).filter((file) => file.endsWith('.deb'));
      await run('dpkg', ['-x', archive, folder], options);
    },
  };
}

/** In the order of preference. */
export function installersOf({ conda, debian }: Program): Installer[] {
  return debian ? [fromCondaForge(conda), fromDebian(debian)] : [fromCondaForge(conda)];
}
