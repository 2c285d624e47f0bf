import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const SCRIPT_FILE = 'dev-reload.js';
const VERSION_FILE = 'dev-version.txt';

const SCRIPT = `(() => {
  let loaded;
  async function check() {
    const response = await fetch('/static/${VERSION_FILE}', { cache: 'no-store' }).catch(() => undefined);
    const version = response?.ok && (await response.text());
    if (version && version !== (loaded ??= version)) location.reload();
    else setTimeout(check, 500);
  }
  check();
})();
`;

/** Development pages include a script that polls a version file, and reloads the page when it changes. */
export class PageReload {
  private readonly folder: string;

  constructor(root: string) {
    this.folder = path.join(root, 'dist/web');
  }

  announceBuild(): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(path.join(this.folder, SCRIPT_FILE), SCRIPT);
    writeFileSync(path.join(this.folder, VERSION_FILE), String(Date.now()));
  }

  remove(): void {
    for (const file of [SCRIPT_FILE, VERSION_FILE]) rmSync(path.join(this.folder, file), { force: true });
  }
}
