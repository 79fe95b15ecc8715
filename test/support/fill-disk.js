// Loaded into a server under test: from SIGUSR2 on, every write to a file finds the disk full.
const fs = process.getBuiltinModule('node:fs');

const { writeSync } = fs;
process.once('SIGUSR2', () => {
  fs.writeSync = (file, ...rest) => {
    if (!fs.fstatSync(file).isFile()) return writeSync(file, ...rest);
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  };
});
