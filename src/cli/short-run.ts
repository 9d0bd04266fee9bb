// Sets V8 up for a run of a fraction of a second. By default a third of its CPU time would go to optimising code that
// is about to end, and a tenth to collecting garbage in a heap that grows step by step.

const GROW_AT_ONCE = '--semi-space-growth-factor=16';

/** Each flag, and its default. */
const FLAGS = [
  ['--no-opt', '--opt'],
  [GROW_AT_ONCE, '--semi-space-growth-factor=2'],
] as const;

/** Returns a function that undoes it. V8 refuses compiled code that was saved under other flags, Node's own too. */
export function tuneForShortRun(): () => void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  process.getBuiltinModule('node:child_process');
  for (const [flag] of FLAGS) setFlagsFromString(flag);
  return () => FLAGS.forEach(([, usual]) => setFlagsFromString(usual));
}

/** Only the part that also suits a run of some seconds, which repays optimising. */
export function growHeapAtOnce(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(GROW_AT_ONCE);
}
