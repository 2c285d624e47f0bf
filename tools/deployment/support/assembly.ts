import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readStages, type Stage } from './dockerfile';
import type { PodPlan } from './pod';
import { installInto } from './programs';

/** The images' files in a folder, where Node finds no other package. The checkout stands in for the build stage. */
export class Assembly {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'muster-images-'));
  private readonly stages = readStages();

  constructor() {
    chmodSync(this.folder, 0o755);
    // The base image's version of Node. Not a copy, which would look for OpenSSL's settings in its installer's home.
    const version = /^node:(\d+)/.exec(this.stage('runtime').base)?.[1];
    installInto(this.inside('base'), `nodejs=${version}`);

    for (const run of this.stage('packages').runs.slice(this.stage('build').runs.length))
      execFileSync('sh', ['-c', run.replace(' /packages/', ` "${this.inside('packages')}"/`)]);
  }

  /** Where an image's working folder is. */
  folderOf(image: string): string {
    return this.inside(image, this.stage(image).workdir ?? '');
  }

  assemble(image: string): void {
    for (const { from, source, target } of this.stage(image).copies) {
      const origin = from === 'build' ? path.relative('/app', source) : this.inside(source);
      const destination = path.join(this.folderOf(image), target);
      mkdirSync(path.dirname(destination), { recursive: true });
      if (from === 'build') cpSync(origin, destination, { recursive: true });
      else execFileSync('cp', ['-Rl', origin, destination]);
    }
    mkdirSync(this.inside(image, 'tmp'));
    chmodSync(this.inside(image, 'tmp'), 0o1777);
  }

  /** What a container would run. Under root it becomes the image's user, who can then write only to `/tmp`. */
  planOf(image: string, settings: NodeJS.ProcessEnv, args?: string[]): PodPlan {
    const { entrypoint, command, env, user } = this.stage(image);
    const basePath = `${this.inside('base/bin')}:/usr/bin:/bin`;
    const moved = Object.entries({ PATH: '$PATH', TMPDIR: '/tmp', ...env }).map(([name, value]) => [
      name,
      value.replace(/^\//, `${this.inside(image)}/`).replace('$PATH', basePath),
    ]);
    return {
      name: image,
      command: [...entrypoint, ...(args ?? command)],
      cwd: this.folderOf(image),
      env: { ...(Object.fromEntries(moved) as NodeJS.ProcessEnv), ...settings },
      ...(process.getuid?.() === 0 && { uid: Number(user), gid: Number(user) }),
    };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }

  private inside(...names: string[]): string {
    return path.join(this.folder, ...names);
  }

  private stage(name: string): Stage {
    const stage = this.stages[name];
    if (!stage) throw new Error(`The Dockerfile has no stage ${name}`);
    return stage;
  }
}
