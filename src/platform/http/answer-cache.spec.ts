import { setImmediate } from 'node:timers/promises';
import { AnswerCache } from './answer-cache';

/** A `make` whose answers count its calls. */
function counting(size = 1) {
  let calls = 0;
  return async () => ({ call: ++calls, size });
}

const callsOf = async (answers) => (await Promise.all(answers)).map(({ call }) => call);

describe('keep', () => {
  it('makes an answer once for each version, also for those who ask while it is made', async () => {
    const [cache, make] = [new AnswerCache(), counting()];
    const keep = (version) => cache.keep('key', version, make);
    expect(await callsOf([keep(1), keep(1), keep(2)])).toEqual([1, 1, 2]);
    expect(await callsOf([keep(2), keep(3)])).toEqual([2, 3]);
  });

  it('does not keep a failure', async () => {
    const cache = new AnswerCache();
    await expect(cache.keep('key', 1, () => Promise.reject(new Error('away')))).rejects.toThrow();
    expect(await cache.keep('key', 1, counting())).toMatchObject({ call: 1 });
  });

  it('drops the least lately used answer when it is full', async () => {
    const [cache, make] = [new AnswerCache(), counting(12 * 2 ** 20)];
    const calls = [];
    for (const key of 'abacab') calls.push((await cache.keep(key, 1, make)).call);
    expect(calls).toEqual([1, 2, 1, 3, 1, 4]);
  });
});

it('shares a run among those who wait, and never one that has begun', async () => {
  const [cache, make] = [new AnswerCache(), counting()];
  let finish;
  const first = cache.share('key', () => new Promise((resolve) => (finish = resolve)));
  await setImmediate();
  const later = [cache.share('key', make), cache.share('key', make)];
  finish({ call: 0 });
  expect(await callsOf([first, ...later])).toEqual([0, 1, 1]);
});
