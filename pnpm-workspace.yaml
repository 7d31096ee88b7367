packages:
  - apps/*
  - packages/*
  - tests/soak
  - tests/support
  - bench/editor/stock
ignoredBuiltDependencies:
  - esbuild
