// Loaded into a server under test: its clock starts at the moment that CLOCK names.
const error = Date.parse(process.env.CLOCK) - Date.now();
const { now } = Date;

Date.now = () => now() + error;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
