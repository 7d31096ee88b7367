/** A rule that keeps the folder `from` from importing its siblings under `parent`, other than `allowed`. */
function onlyImports(parent, from, allowed) {
  return {
    name: `${from}-imports-${allowed.join('-') || 'nothing'}`,
    severity: 'error',
    from: { path: `^${parent}/${from}/` },
    to: { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${[from, ...allowed].join('|')})/` },
  };
}

const WORKSPACE = '(?:apps|packages)';
const WEB = 'apps/web/src';
const EDITOR = `${WEB}/editor`;

module.exports = {
  forbidden: [
    onlyImports(WORKSPACE, 'shared', []),
    onlyImports(WORKSPACE, 'engine', ['shared']),
    onlyImports(WORKSPACE, 'runtime', ['engine', 'shared']),
    onlyImports(WORKSPACE, 'prover', ['engine', 'shared']),
    onlyImports(WORKSPACE, 'sandbox', ['runtime', 'engine', 'shared']),
    onlyImports(WORKSPACE, 'interlock', ['runtime', 'engine', 'shared']),
    onlyImports(WORKSPACE, 'api', ['sandbox', 'prover', 'runtime', 'engine', 'shared']),
    onlyImports(WORKSPACE, 'cli', ['api', 'sandbox', 'prover', 'runtime', 'engine', 'shared']),
    onlyImports(WORKSPACE, 'web', ['engine', 'shared']),

    onlyImports(WEB, 'ui', []),
    onlyImports(WEB, 'document', []),
    onlyImports(WEB, 'api', []),
    onlyImports(WEB, 'common', ['api', 'document', 'ui']),
    onlyImports(WEB, 'pages', ['common', 'api', 'document', 'ui']),
    onlyImports(WEB, 'editor', ['common', 'api', 'document', 'ui']),
    onlyImports(EDITOR, 'session', []),
    onlyImports(EDITOR, 'canvas', ['session']),
    onlyImports(EDITOR, 'commands', ['canvas', 'session']),
    onlyImports(EDITOR, 'widgets', ['session']),
    {
      name: 'no-panel-imports-another',
      comment: 'Panels work together through the session. A component that two of them show belongs in editor/widgets.',
      severity: 'error',
      from: { path: `^${EDITOR}/panels/([^/]+)/` },
      to: { path: `^${EDITOR}/panels/`, pathNot: `^${EDITOR}/panels/$1/` },
    },

    {
      name: 'packages-by-their-index',
      severity: 'error',
      from: { path: `^(${WORKSPACE}/[^/]+)/` },
      to: {
        path: '^packages/',
        pathNot: [
          '^$1/',
          '/src/index\\.ts$',
          '^packages/runtime/src/(stand-ins|stores/sql/locks|stores/sqlite/database|stores/postgres/index)\\.ts$',
        ],
      },
    },
    {
      name: 'postgres-only-when-chosen',
      comment: 'Whoever keeps data in SQLite loads neither pg nor DBOS, so they are reached through import() alone.',
      severity: 'error',
      from: {
        path: `^${WORKSPACE}/`,
        pathNot: '/postgres/(?!open\\.ts)|/db/(postgres|move)\\.ts$|/commands/move\\.ts$',
      },
      to: {
        path: '/node_modules/(pg|@dbos-inc)/|/stores/postgres/(?!open\\.ts)|/db/(postgres|move)\\.ts$',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'runs-in-a-browser',
      severity: 'error',
      from: { path: '^(packages/(shared|engine)|apps/web)/src/', pathNot: '\\.node\\.ts$' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      comment: 'An import of types alone is gone at run time, so it makes no cycle.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'no-folder-cycles',
      comment: 'Folders can be read in order, from the bottom up. Imports of types count here.',
      severity: 'error',
      scope: 'folder',
      from: { path: `^${WORKSPACE}/` },
      to: { circular: true },
    },
    { name: 'no-missing-modules', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // A test may import from any layer, so tests and their helpers are left out.
    exclude: { path: `^${WORKSPACE}/[^/]+/(dist|test)/|^${WORKSPACE}/.*(\\.test\\.ts$|/testing(/|\\.ts$))` },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
