import compat from '@mdn/browser-compat-data';
import oldest from '../../web/oldest-browsers.json';

const VERSIONS = { safari_ios: oldest.ios, chrome_android: oldest.chrome };

/** By MDN's tables. What one of them has never had, a page can only use after asking for it. */
export function isNewer(feature) {
  return Object.entries(VERSIONS).some(([browser, version]) => {
    const statements = [feature?.__compat?.support[browser] ?? []].flat();
    const plain = statements.filter((each) => !each.prefix && !each.alternative_name);
    const since = plain.map((each) => parseFloat(String(each.version_added).replace('≤', '')));
    return since.length > 0 && !since.some((added) => added <= parseFloat(version));
  });
}

export const FEATURES = { ...compat.api, ...compat.javascript.builtins };

/** Each as [owner] or [owner, member]. */
function newerFeatures() {
  return Object.entries(FEATURES).flatMap(([owner, members]) => {
    if (isNewer(members)) return [[owner]];
    const newer = Object.keys(members).filter((member) => isNewer(members[member]));
    return newer.map((member) => [owner, member]);
  });
}

/** Takes from Chromium what the oldest supported browsers do not have. */
export function makeOld(page) {
  return page.addInitScript((features) => {
    for (const [name, member] of features.filter((path) => path.length === 2)) {
      const owner = name === 'Window' ? window : globalThis[name];
      delete owner?.[member.replace(/_static$/, '')];
      delete owner?.prototype?.[member];
    }
    const iterators = Iterator.prototype;
    for (const member of Object.getOwnPropertyNames(iterators)) delete iterators[member];
    for (const member of ['show', 'showModal', 'close', 'open', 'returnValue'])
      delete HTMLDialogElement.prototype[member];
    for (const [name] of features.filter((path) => path.length === 1)) delete globalThis[name];
  }, newerFeatures());
}
