import type { Nodes } from 'mdast';

/**
 * Calls `visitor` for `node` and all within it, in the order of the text; `skip` leaves out a node's children.
 * unist-util-visit makes and names a function for each node, which was a twentieth of a commit that edits AGENTS.md.
 */
export function walk(node: Nodes, visitor: (node: Nodes) => unknown): void {
  if (visitor(node) === 'skip' || !('children' in node)) return;
  node.children.forEach((child) => walk(child, visitor));
}
