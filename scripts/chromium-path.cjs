/* eslint-disable @typescript-eslint/no-require-imports -- Jest and the benchmark can both load CommonJS. */
const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

exports.chromiumPath = function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('This needs Chromium on the path, or named in CHROMIUM.');
  return found;
};
