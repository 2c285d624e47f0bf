import type { Manifest } from './remote-manifest';

const LOADED_BY_REMOTES = ['script-src', 'style-src', 'img-src', 'font-src'];

/** Widens a Content-Security-Policy to the other origins that the manifest names, if any. */
export function allowingRemotes(policy: string, manifest: Manifest): string {
  const elsewhere = Object.values(manifest).filter((entry) => !entry.startsWith('/'));
  const origins = new Set(elsewhere.map((entry) => new URL(entry).origin));
  if (origins.size === 0) return policy;

  const directives = new Map(
    policy.split(';').map((directive) => {
      const [name, ...sources] = directive.split(' ');
      return [name, sources];
    }),
  );
  for (const name of LOADED_BY_REMOTES)
    directives.set(name, [...(directives.get(name) ?? directives.get('default-src') ?? []), ...origins]);
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join(';');
}
