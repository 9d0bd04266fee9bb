import { Option } from 'commander';
import { toRepositoryPath } from '../repo/disk/disk.js';
import type { Repository } from '../repo/repository.js';

/** `--format text|json`, and any `more`. */
export function formatOption(...more: string[]): Option {
  return new Option('--format <format>', 'how to report').choices(['text', 'json', ...more]).default('text');
}

/** Paths as the user typed them, turned into repository paths. */
export function repositoryPaths({ root }: Repository, typed: readonly string[]): string[] {
  return typed.map((each) => toRepositoryPath(root, process.cwd(), each));
}
