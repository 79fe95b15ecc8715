// Loaded into a server under test: the native file lock has no build, as on Alpine Linux.
const { dlopen } = process;

process.dlopen = (module, path, ...rest) => {
  if (path.includes('fs-native-extensions')) throw new Error(`Cannot load ${path}`);
  return dlopen(module, path, ...rest);
};
