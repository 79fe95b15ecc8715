export const FATES = ['fine', 'lost', 'unanswered', 'doubled', 'late'];

/**
 * Stands between the pages' code and a real server. `fate()` says what becomes of each request, and
 * `around(request, deliver)` sees each copy that reaches the server.
 */
export function badNetwork(url, fate, around) {
  const realFetch = globalThis.fetch;
  const onTheirWay = [];
  const arrive = ({ path, init }) =>
    around(init, () => realFetch(url + path, { ...init, signal: undefined }));

  async function badFetch(path, init) {
    const request = { path, init };
    const met = fate();
    if (met === 'doubled' || met === 'late') onTheirWay.push(request);
    if (met === 'fine' || met === 'doubled') return arrive(request);
    if (met === 'unanswered') await arrive(request);
    throw new TypeError('No answer');
  }

  globalThis.fetch = badFetch;
  return {
    /** Lets one of the delayed copies arrive. Its answer reaches nobody. */
    async deliver(pick) {
      const [request] = onTheirWay.splice(pick % onTheirWay.length, 1);
      if (request) await arrive(request);
      return Boolean(request);
    },
    close: () => (globalThis.fetch = realFetch),
  };
}
