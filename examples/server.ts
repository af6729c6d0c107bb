import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { createServer, type InlineConfig, mergeConfig, type Plugin, type ViteDevServer } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The plain HTML example needs no bundler, so it and the built package are served as they are on disk. */
const plainFiles: Plugin = {
  name: 'plain-files',
  configureServer({ middlewares }) {
    const files = sirv(root, { dev: true });
    middlewares.use((request, response, next) => {
      const { pathname } = new URL(request.url ?? '/', 'http://localhost');
      if (pathname === '/') response.writeHead(302, { location: '/examples/' }).end();
      else if (/^\/(dist\/browser|examples\/plain-html)\/[\w/-]*(\.\w+)?$/.test(pathname))
        files(request, response, next);
      else next();
    });
  },
};

/** Serves the examples on a loopback port, with `crownhead` resolved to this repository's source. */
export async function serveExamples(settings: InlineConfig): Promise<ViteDevServer> {
  const defaults: InlineConfig = {
    configFile: false,
    root,
    appType: 'mpa',
    logLevel: 'warn',
    plugins: [plainFiles],
    resolve: { tsconfigPaths: true },
    optimizeDeps: { noDiscovery: true, include: ['react', 'react/jsx-dev-runtime', 'react-dom/client'] },
    server: { host: '127.0.0.1' },
  };
  const server = await createServer(mergeConfig(defaults, settings));
  return server.listen();
}
