import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const FOLDERS = ['apps', 'libs', 'tools', 'docker', 'k8s'];

/** The sources in a temporary folder, for a test that edits or builds them while others use the checkout. */
export class WorkspaceCopy {
  readonly root = mkdtempSync(path.join(tmpdir(), 'muster-copy-'));
  /** A test may itself run under Nx, whose variables point at the checkout. */
  readonly env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NX_')));

  constructor() {
    const files = readdirSync('.', { withFileTypes: true }).filter(
      (entry) => entry.isFile() && entry.name !== '.git',
    );
    for (const name of [...FOLDERS, ...files.map((file) => file.name)])
      cpSync(name, this.path(name), { recursive: true });
    symlinkSync(path.resolve('node_modules'), this.path('node_modules'));
  }

  path(file: string) {
    return path.join(this.root, file);
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  edit(file: string, from: string | RegExp, to: string) {
    const edited = this.read(file).replace(from, to);
    if (edited === this.read(file)) throw new Error(`${file} does not hold ${from}`);
    writeFileSync(this.path(file), edited);
  }

  async run(command: string, ...args: string[]) {
    const { stdout } = await promisify(execFile)(command, args, { cwd: this.root, env: this.env }).catch(
      (error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      },
    );
    return stdout;
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
