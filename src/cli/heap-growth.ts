// By default a tenth of `check` would go to collecting garbage in a heap that grows step by step.

/** Returns a function that undoes it. V8 refuses compiled code that was saved under other flags, Node's own too. */
export function growHeapAtOnce(): () => void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  process.getBuiltinModule('node:child_process');
  setFlagsFromString('--semi-space-growth-factor=16');
  return () => setFlagsFromString('--semi-space-growth-factor=2');
}
