// Loaded into a server under test: makes files and signals follow the rules that Microsoft, libuv and
// Node.js document for Windows. It finds code that breaks those rules, and is no proof of the rest.
const fs = process.getBuiltinModule('node:fs');
const Module = process.getBuiltinModule('node:module');
const { basename, resolve, sep } = process.getBuiltinModule('node:path');
const { O_ACCMODE = 3, O_APPEND, O_RDONLY, O_WRONLY } = fs.constants;

const denied = (syscall, path) =>
  Object.assign(new Error(`EPERM: operation not permitted, ${syscall} '${path}'`), {
    code: 'EPERM',
    syscall,
  });

/** Linux says what each descriptor is, however it was opened. */
function describe(file) {
  const [, octal] = fs.readFileSync(`/proc/self/fdinfo/${file}`, 'utf8').match(/flags:\s+(\d+)/);
  const flags = parseInt(octal, 8);
  return {
    isReadOnly: (flags & O_ACCMODE) === O_RDONLY,
    isAppendOnly: (flags & O_ACCMODE) === O_WRONLY && (flags & O_APPEND) !== 0,
  };
}

function openPaths() {
  return fs.readdirSync('/proc/self/fd').flatMap((file) => {
    try {
      return [fs.readlinkSync(`/proc/self/fd/${file}`)];
    } catch {
      return [];
    }
  });
}

function precede(owner, name, check) {
  const real = owner[name];
  owner[name] = (...args) => {
    check(...args);
    return real(...args);
  };
}

function precedeAsync(name, check) {
  const real = fs.promises[name];
  fs.promises[name] = async (...args) => {
    check(...args);
    return real(...args);
  };
}

// FlushFileBuffers needs the right to write.
precede(fs, 'fsyncSync', (file) => {
  if (describe(file).isReadOnly) throw denied('fsync', file);
});

function checkName(path) {
  if (/[<>:"|?*]|[ .]$/.test(basename(String(path)))) throw denied('open', path);
}
for (const name of ['openSync', 'mkdirSync', 'createWriteStream']) precede(fs, name, checkName);

// MoveFileEx replaces no open file, and moves no folder that has one.
function checkMove(from, to) {
  checkName(to);
  const isInTheWay = (path) => path === resolve(to) || path.startsWith(resolve(from) + sep);
  if (openPaths().some(isInTheWay)) throw denied('rename', from);
}
precede(fs, 'renameSync', checkMove);

// A virus scanner holds each new draft for a moment.
const scanned = new Set();
precedeAsync('rename', (from, to) => {
  checkMove(from, to);
  if (scanned.has(from)) return;
  scanned.add(from);
  throw denied('rename', from);
});

// LockFileEx needs the right to read or to write, and the right to append is neither.
const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  const loaded = load.call(this, name);
  if (name !== 'fs-native-extensions') return loaded;
  const lock = { ...loaded };
  precede(lock, 'tryLock', (file) => {
    if (describe(file).isAppendOnly) throw denied('lock', file);
  });
  return lock;
};

// Linux has no SIGBREAK, so SIGUSR2 stands in for Ctrl-Break. Unheard, that ends the process.
process.on('SIGUSR2', () => process.emit('SIGBREAK') || process.exit(149));

// Libraries choose their native code by the platform, so only the product is told "win32".
const { platform } = process;
Object.defineProperty(process, 'platform', {
  get() {
    const [, , caller = ''] = new Error().stack.split('\n');
    return caller.includes('/dist/src/') && !caller.includes('node_modules') ? 'win32' : platform;
  },
});
