import { messageOf, report, UserError } from '../bin/lib/terminal.js';
import type { Context } from './context';
import { answeringInstance } from './seed/instance';
import { Stack } from './stack/stack';
import { unlessAborted, untilAborted } from './system/waiting';

type Rows = Record<string, string | null>;

function table(rows: Rows): string {
  return Object.entries(rows)
    .filter(([, value]) => value)
    .map(([name, value]) => `  ${name.padEnd(12)}${value}`)
    .join('\n');
}

async function addDemo(root: string): Promise<Rows> {
  const { seedDemo } = await import('./demo/seed');
  const { email, password } = await seedDemo({ instance: await answeringInstance(root), report }).catch(
    (error: unknown) => {
      throw new UserError(`The demo could not be added: ${messageOf(error)}`);
    },
  );
  return { Email: email, Password: password };
}

/** Runs a stack until the user stops it, and leaves nothing running however it ends. */
export async function serve(stack: Stack, args: string[], { root, stopping }: Context): Promise<number> {
  if (args.includes('--demo') && process.env.MUSTER_MODE === 'production')
    throw new UserError(
      '--demo adds a company whose password is public, so MUSTER_MODE=production refuses it.',
    );
  try {
    const { url, publicUrl, mailUrl, dataFolder } = await stack.start(stopping);
    const signIn = args.includes('--demo') ? await unlessAborted(addDemo(root), stopping) : {};
    const rows = {
      Open: publicUrl,
      ...signIn,
      API: `${url}/api/docs`,
      'Test inbox': mailUrl,
      Data: dataFolder,
    };
    console.log(`\nMuster is ready.\n\n${table(rows)}\n\nPress Ctrl-C to stop.`);
    await untilAborted(stopping);
  } catch (error) {
    if (!stopping.aborted) throw error;
  } finally {
    if (stopping.aborted) report('Stopping');
    await stack.stop();
  }
  return 0;
}

export function runStart(args: string[], context: Context): Promise<number> {
  return serve(new Stack(context.root, process.env), args, context);
}
