// Loaded by every commit: it imports no runner and no parser but JSON's.
import { nameOf } from '../text/paths.js';

/** Whether adding, editing or deleting `path` could change what any runner answers. It may err toward yes. */
export function mayDefineTasks(path: string): boolean {
  return /^(package\.json|(GNU)?makefile.*|.*\.mk)$/i.test(nameOf(path));
}
