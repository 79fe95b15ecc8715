// Loaded into a server under test: prints a line for each fsync that reaches the operating system.
const fs = process.getBuiltinModule('node:fs');

const { fsyncSync } = fs;
fs.fsyncSync = (file) => {
  fsyncSync(file);
  fs.writeSync(1, 'synced\n');
};
