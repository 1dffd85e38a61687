import { createServer, type ViteDevServer } from 'vite';
import { gameflag } from '../tools/vite/index.ts';

/** The dev server, on a free port. The caller closes it. */
export async function serveProject(root: string): Promise<ViteDevServer> {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [gameflag()],
    server: { host: '127.0.0.1', port: 0 },
  });
  return server.listen();
}
