import type { Stack } from '../stack.js';
import { deno } from './deno.js';
import { go } from './go.js';
import { jvm } from './jvm.js';
import { native } from './native.js';
import { node } from './node.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';

/** Where a folder has several, the one with most source files leads; of equals, the earlier. */
export const STACKS: readonly Stack[] = [go, rust, python, php, jvm, ruby, deno, node, native];
