packages:
  - apps/*
  - packages/*
ignoredBuiltDependencies:
  - esbuild
