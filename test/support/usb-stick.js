// Loaded into a server under test: its files are as on a FAT stick, with coarse times, and with other
// inode numbers at each mounting. STICK_BIRTH is "none", or the seconds by which that time is out.
const fs = process.getBuiltinModule('node:fs');

const { statSync } = fs;
const { STICK_BIRTH = '0' } = process.env;
const coarse = (ns) => ns - (ns % 10_000_000n);

fs.statSync = (path, options) => {
  const stats = statSync(path, options);
  if (!stats || !options?.bigint) return stats;
  const birthtimeNs =
    STICK_BIRTH === 'none' ? 0n : coarse(stats.birthtimeNs) + BigInt(STICK_BIRTH) * 10n ** 9n;
  return Object.assign(stats, {
    ino: BigInt(process.pid),
    ctimeNs: coarse(stats.ctimeNs),
    birthtimeNs,
    birthtimeMs: birthtimeNs / 10n ** 6n,
  });
};
