import { messageOf, report } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { type App, APPS, Stack } from '../stack/stack';
import { serve } from '../start';
import { waitUntil } from '../system/waiting';
import { PageReload } from './page-reload';
import { watchApps } from './watcher';

/** The gateway loads the candidate pages' renderer once, when it starts. */
function appsRunning(outputs: string[]): App[] {
  return APPS.filter(
    (app) => outputs.includes(`api/${app}`) || (app === 'gateway' && outputs.includes('careers-renderer')),
  );
}

export async function runDev(args: string[], context: Context): Promise<number> {
  const { root, stopping } = context;
  // The build configurations read it too.
  process.env.MUSTER_DEV = '1';
  const stack = new Stack(root, process.env);
  const pages = new PageReload(root);
  let isBuilt = false;
  let superseded = new AbortController();

  async function reload(outputs: string[]): Promise<void> {
    // A newer build may mend the fault that an older one is still waiting on.
    superseded.abort();
    superseded = new AbortController();
    const signal = AbortSignal.any([stopping, superseded.signal]);
    report(`Rebuilt ${outputs.join(', ')}`);
    try {
      await stack.restart(appsRunning(outputs), signal);
      pages.announceBuild();
    } catch (error) {
      if (!signal.aborted) report(messageOf(error));
    }
  }

  try {
    report('Building the apps and watching for changes');
    await watchApps(root, (outputs) => {
      if (isBuilt) void reload(outputs);
      isBuilt = true;
    });
    await waitUntil(() => isBuilt, stopping);
    pages.announceBuild();
    return await serve(stack, args, context);
  } finally {
    pages.remove();
  }
}
