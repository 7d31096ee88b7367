import { brotliCompressSync, gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { trimCel } from './trim-cel.ts';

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

/** The engine gets its pattern matcher through a module that loads it on demand. */
const deferPatternMatcher: Plugin = {
  name: 'defer-pattern-matcher',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === 're2js' && importer?.includes('/packages/engine/') ? RE2_ON_DEMAND : undefined,
  apply: 'build',
};

/** Edits a library so that the bundler can see that a part of it is unused. A pattern that stops matching only costs bytes. */
function trim(id: RegExp, handler: (code: string) => string): Plugin {
  return { name: 'trim-unused', apply: 'build', transform: { filter: { id }, handler } };
}

/** React Flow names and memoises every component, used or not. */
const trimReactFlow = trim(/@xyflow\/react\/dist\/index\.js$/, (code) => {
  const memo = /\bmemo as (\w+)/.exec(code)?.[1];
  return code.replace(/[\w$]+\.displayName=`\w+`;/g, '').replaceAll(`=${memo}(`, `=/* @__PURE__ */${memo}(`);
});

/** Every zod schema can write itself as JSON Schema, which only the server asks for. */
const trimZod = trim(/zod\/v4\/classic\/schemas\.js$/, (code) =>
  code
    .replace(/inst\._zod\.processJSONSchema = .*;/g, '')
    .replace(/create\w*JSONSchemaMethod\(this, [^)]*\)/g, 'undefined'),
);

export default defineConfig({
  plugins: [react(), tailwindcss(), deferPatternMatcher, trimReactFlow, trimZod, trimCel, precompress],
  server: { proxy: { '/api': process.env.INTERLOCK_API ?? 'http://127.0.0.1:4100' } },
  build: {
    // The browser tests hold the size of the first load.
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    rolldownOptions: {
      // Importing the engine's index then brings in only the modules that are used.
      treeshake: {
        moduleSideEffects: [
          // The shared index imports no-eval.ts only for its side effect.
          { test: /[\\/]packages[\\/]shared[\\/]src[\\/](index|no-eval)\.ts$/, sideEffects: true },
          { test: /[\\/]packages[\\/](engine|shared)[\\/]src[\\/]/, sideEffects: false },
        ],
      },
    },
  },
});
