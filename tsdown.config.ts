import { defineConfig } from 'tsdown';
import { graphJsonSchema } from './packages/engine/src/document/json-schema.ts';

// Everything but the root's own dependencies is inlined. The editor is built into dist/web by Vite, at the same time.
export default defineConfig({
  entry: {
    cli: 'apps/api/src/cli/main.ts',
    index: 'apps/api/src/library.ts',
    'prover-worker': 'packages/prover/src/thread/worker.ts',
  },
  tsconfig: 'tsconfig.bundle.json',
  dts: { eager: true },
  fixedExtension: false,
  clean: ['dist/*.js', 'dist/*.d.ts'],
  report: false,
  // The `main` of jsonc-parser is a UMD file, whose requires a bundler cannot follow.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  plugins: [
    {
      name: 'graph-schema',
      generateBundle(): void {
        const source = `${JSON.stringify(graphJsonSchema(), null, 2)}\n`;
        this.emitFile({ type: 'asset', fileName: 'graph.schema.json', source });
      },
    },
  ],
  deps: { onlyBundle: false },
});
