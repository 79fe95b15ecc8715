import { runInNewContext } from 'node:vm';
import { mapValues } from 'es-toolkit';
import { unzipSync } from 'fflate';

/** The files of a club's site.zip, by their paths. */
export async function downloadSite(secretary, club) {
  const { body } = await secretary.get(`${club.path}/site.zip`).responseType('blob').expect(200);
  return mapValues(unzipSync(body), (bytes) => Buffer.from(bytes));
}

/** Runs a site's files of answers as a page does, and gives what each holds, by its name. */
export function answersIn(files) {
  const saved = {};
  const balutAnswers = (name, hash, file) =>
    (saved[name] = { hash, ...JSON.parse(JSON.stringify(file)) });
  for (const [path, content] of Object.entries(files))
    if (path.startsWith('answers/')) runInNewContext(String(content), { balutAnswers });
  return saved;
}
