import type { ViteDevServer } from 'vite';
import { readOrConvert, sourceOf } from '../convert/project-files.ts';
import { findRoot } from '../project/load-project.ts';

/** Answers the page's requests for converted files. Returns those that it has served, which goes on growing. */
export function serveConverted(server: ViteDevServer): ReadonlySet<string> {
  const root = findRoot(server.config.root);
  const served = new Set<string>();
  server.middlewares.use(async (request, response, next): Promise<void> => {
    try {
      const { pathname } = new URL(request.url!, 'http://localhost');
      const file = decodeURIComponent(pathname.slice(server.config.base.length));
      if (sourceOf(file) === undefined) return next();
      const bytes = await readOrConvert(root, file);
      served.add(file);
      response.setHeader(
        'Content-Type',
        file.endsWith('.json') ? 'application/json' : 'application/octet-stream',
      );
      response.setHeader('Cache-Control', 'no-store');
      response.end(bytes);
    } catch {
      // Its source is missing. Vite answers 404, and the check that follows each edit says which stage wants it.
      next();
    }
  });
  return served;
}
