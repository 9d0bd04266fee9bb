// Sets V8 up for a run of a fraction of a second. By default a third of its CPU time would go to optimising code that
// is about to end, and a tenth to collecting garbage in a heap that grows step by step.

/** Each is a flag, and its default. */
const NO_OPTIMISING = ['--no-opt', '--opt'] as const;
const GROW_AT_ONCE = ['--semi-space-growth-factor=16', '--semi-space-growth-factor=2'] as const;

export const tuneForShortRun = (): (() => void) => tune([NO_OPTIMISING, GROW_AT_ONCE]);

/** A run of a second or more repays optimising. */
export const tuneForLongerRun = (): (() => void) => tune([GROW_AT_ONCE]);

/** Returns a function that undoes it. V8 refuses compiled code that was saved under other flags, Node's own too. */
function tune(flags: readonly (readonly [string, string])[]): () => void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  process.getBuiltinModule('node:child_process');
  for (const [flag] of flags) setFlagsFromString(flag);
  return () => flags.forEach(([, usual]) => setFlagsFromString(usual));
}
