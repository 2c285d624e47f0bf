type Manifest = Record<string, string | undefined>;

const MANIFEST = '/static/shell/remotes.json';

/** The manifest that this page's Content-Security-Policy was written for. */
function manifestOfPage(): Manifest {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="muster-remotes"]');
  return meta ? (JSON.parse(decodeURIComponent(meta.content)) as Manifest) : {};
}

const originOf = (entry = '/'): string => new URL(entry, location.href).origin;

/** A remote's current entry, unless it has moved to an origin that this page may not load from. */
export async function entryOf(name: string): Promise<string> {
  const response = await fetch(MANIFEST);
  const entry = response.ok ? ((await response.json()) as Manifest)[name] : undefined;
  if (!entry) throw new Error(`${MANIFEST} gave no address for the remote "${name}"`);

  const earlier = manifestOfPage();
  const allowed = [location.origin, ...Object.values(earlier).map(originOf)];
  return allowed.includes(originOf(entry)) ? entry : (earlier[name] ?? entry);
}
