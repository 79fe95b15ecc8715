import type { Reason } from './reasons';

export type FaultPath = readonly (string | number)[];

/** One thing that is wrong: why, and where it stands in the input. */
export type Fault = Reason & { path: FaultPath };

export type Verdict<Value> = { ok: true; value: Value } | { ok: false; faults: Fault[] };

export function verdict<Value>(value: Value, faults: Fault[]): Verdict<Value> {
  return faults.length === 0 ? { ok: true, value } : { ok: false, faults };
}

export function faultsOf(checked: Verdict<unknown>): Fault[] {
  return checked.ok ? [] : checked.faults;
}

export function within(prefix: FaultPath, faults: Fault[]): Fault[] {
  return faults.map((fault) => ({ ...fault, path: [...prefix, ...fault.path] }));
}

/** The fault at a place, if there is one. */
export function at(path: FaultPath, reason: Reason | null): Fault[] {
  return reason ? [{ ...reason, path }] : [];
}
