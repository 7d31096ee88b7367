packages:
  - apps/*
  - packages/*
  - tests/soak
  - tests/support
ignoredBuiltDependencies:
  - esbuild
