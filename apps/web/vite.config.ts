import { brotliCompressSync, gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const RE2_ON_DEMAND = normalizePath(`${import.meta.dirname}/src/document/re2-on-demand.ts`);

/** Writes a Brotli and a gzip copy beside each script and style sheet, for the server to choose from. */
const precompress: Plugin = {
  name: 'precompress',
  generateBundle: {
    order: 'post',
    handler(_, bundle): void {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css)$/.test(name)) continue;
        const content = file.type === 'chunk' ? file.code : file.source;
        this.emitFile({ type: 'asset', fileName: `${name}.br`, source: brotliCompressSync(content) });
        this.emitFile({ type: 'asset', fileName: `${name}.gz`, source: gzipSync(content, { level: 9 }) });
      }
    },
  },
};

/** Gives the engine `re2-on-demand.ts` in place of `re2js`, to keep that library out of the first load. */
const deferPatternMatcher: Plugin = {
  name: 'defer-pattern-matcher',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === 're2js' && importer?.includes('/packages/engine/') ? RE2_ON_DEMAND : undefined,
  apply: 'build',
};

export default defineConfig({
  plugins: [react(), tailwindcss(), deferPatternMatcher, precompress],
  server: { proxy: { '/api': process.env.INTERLOCK_API ?? 'http://127.0.0.1:4100' } },
  build: {
    // A browser test limits the size of the first load, so Vite's warning is not needed.
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
  },
});
