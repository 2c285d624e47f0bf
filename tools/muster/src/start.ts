import { report } from '../bin/lib/terminal.js';
import type { Context } from './context';
import { Stack } from './stack/stack';
import { untilAborted } from './system/waiting';

/** Runs a stack until the user stops it, and leaves nothing running however it ends. */
export async function serve(stack: Stack, args: string[], { stopping }: Context): Promise<number> {
  try {
    const { url, publicUrl, mailUrl, dataFolder } = await stack.start(stopping);
    const rows = { Open: publicUrl, API: `${url}/api/docs`, 'Test inbox': mailUrl, Data: dataFolder };
    console.log(`\nMuster is ready.\n\n${table(rows)}\n`);
    void args;
    report('Press Ctrl-C to stop.');
    await untilAborted(stopping);
  } catch (error) {
    if (!stopping.aborted) throw error;
  } finally {
    if (stopping.aborted) report('Stopping');
    await stack.stop();
  }
  return 0;
}

function table(rows: Record<string, string | null>): string {
  return Object.entries(rows)
    .filter(([, value]) => value)
    .map(([name, value]) => `  ${name.padEnd(12)}${value}`)
    .join('\n');
}

export function runStart(args: string[], context: Context): Promise<number> {
  return serve(new Stack(context.root, process.env), args, context);
}
