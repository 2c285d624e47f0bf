import type { IncomingMessage, ServerResponse } from 'node:http';
import type { DevServer } from '@rspack/core';

const MANIFEST = '/static/shell/remotes.json';
const OWN_FILES = '/static/in-development/';

const musterUrl = (): string => process.env['MUSTER_URL'] ?? 'http://127.0.0.1:3001';

/** A dev server that hands the paths under `proxied` to a running Muster. */
export function proxyingServer(usualPort: number, proxied: string): DevServer {
  const port = Number(process.env['REMOTE_PORT'] ?? usualPort);
  const ownOrigins = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
  return {
    host: '127.0.0.1',
    port,
    static: false,
    // Compression would hold back the stream of live updates.
    compress: false,
    proxy: [
      {
        context: (path: string) => path.startsWith(proxied) && !path.startsWith(OWN_FILES),
        target: musterUrl(),
        changeOrigin: true,
        on: {
          // Muster refuses sign-ins from other sites. Vouch for this server's own page, and for no other.
          proxyReq: (outgoing, { headers }) => {
            if (ownOrigins.includes(headers.origin ?? ''))
              outgoing.setHeader('origin', new URL(musterUrl()).origin);
          },
        },
      },
    ],
  };
}

/** Answers with one of Muster's own files, changed. */
async function relay(
  path: string,
  response: ServerResponse,
  change: (text: string) => string,
): Promise<void> {
  try {
    const original = await fetch(`${new URL(musterUrl()).origin}${path}`);
    const text = change(await original.text());
    for (const header of ['content-type', 'content-security-policy'])
      response.setHeader(header, original.headers.get(header) ?? '');
    response.writeHead(original.status, { 'cache-control': 'no-store' }).end(text);
  } catch {
    response.writeHead(502).end(`No Muster answers at ${musterUrl()}. Start one, or set MUSTER_URL.`);
  }
}

const isPage = ({ method, url = '', headers }: IncomingMessage): boolean =>
  method === 'GET' && !/^\/(api|static)\//.test(url) && Boolean(headers.accept?.includes('text/html'));

/** Only the shell's page names its remotes. */
const withDevelopmentReact = (page: string): string =>
  page.replace('<meta name="muster-remotes"', `<script src="${OWN_FILES}development-react.js"></script>$&`);

/** The whole of a running Muster, but for one entry of its manifest. Its other users see no change. */
export function serverAroundShell(remote: string, port: number): DevServer {
  const withOwnEntry = (manifest: string): string =>
    JSON.stringify({ ...JSON.parse(manifest), [remote]: `${OWN_FILES}remote-entry.js` });
  const middleware = (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ): Promise<void> | void => {
    if (request.url === MANIFEST) return relay(MANIFEST, response, withOwnEntry);
    return isPage(request) ? relay(request.url ?? '/', response, withDevelopmentReact) : next();
  };
  return {
    ...proxyingServer(port, '/'),
    hot: true,
    devMiddleware: { publicPath: OWN_FILES },
    setupMiddlewares: (middlewares) => {
      // After the check of the request's host, and before the proxy.
      const proxy = middlewares.findIndex(({ name }) => name === 'http-proxy-middleware');
      return [
        ...middlewares.slice(0, proxy),
        { name: 'own-remote', middleware },
        ...middlewares.slice(proxy),
      ];
    },
  };
}
