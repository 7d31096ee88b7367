import { defineConfig, type UserConfig } from 'tsdown';
import { graphJsonSchema } from './packages/engine/src/document/json-schema.ts';

// Everything but the root's own dependencies is inlined. The editor is built into dist/web by Vite, at the same time.
const common: UserConfig = {
  tsconfig: 'tsconfig.bundle.json',
  fixedExtension: false,
  clean: ['dist/*.js', 'dist/*.d.ts'],
  report: false,
  // The `main` of jsonc-parser is a UMD file, whose requires a bundler cannot follow.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
};

export default defineConfig([
  {
    ...common,
    entry: { cli: 'apps/cli/src/main.ts', 'prover-worker': 'packages/prover/src/thread/worker.ts' },
    dts: false,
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
  },
  // The library is built apart, so that importing it loads nothing that only the server needs.
  {
    ...common,
    entry: { index: 'packages/interlock/src/index.ts' },
    dts: { eager: true },
    // An index then brings in only the modules that are used, and no other's schemas are built at the start.
    treeshake: { moduleSideEffects: [{ test: /[\\/]packages[\\/]\w+[\\/]src[\\/]/, sideEffects: false }] },
    deps: {
      onlyBundle: false,
      // Loading zod's hundred files would be a quarter of the library's start. Its types still come from the package.
      alwaysBundle: (id, importer) => /^zod($|\/)/.test(id) && !importer?.endsWith('.d.ts'),
    },
  },
]);
