// A repository in which the editor has files open. What is read of it is kept until something changes on disk.
import { PRESETS } from '../../rules/index.js';
import { checkedFiles } from '../check/named.js';
import type { Config } from '../config/config.js';
import { CONFIG_FILES, loadConfig } from '../config/load.js';
import { instructionTest } from '../instructions/names.js';
import type { Repository } from '../repo/repository.js';
import { isIgnored } from '../repo/snapshot/ignored.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { isCodeOrMedia } from '../text/file-kinds.js';

export class Checkout {
  readonly repository: Repository;
  disk: Snapshot;

  constructor(repository: Repository) {
    this.repository = repository;
    this.disk = Snapshot.ofWorkingTree(repository);
  }

  refresh(): void {
    this.disk = Snapshot.ofWorkingTree(this.repository);
  }

  config(): Promise<Config> {
    return this.disk.memo(Checkout, () => loadConfig(this.disk, PRESETS));
  }

  /** Whether `check` reads the file. Instructions count even when git ignores them, or they were never saved. */
  async isChecked(path: string): Promise<boolean> {
    const config = await this.config();
    if (instructionTest(config)(path)) return true;
    return !isCodeOrMedia(path) && this.disk.memo(checkedFiles, () => checkedFiles(this.disk, config)).includes(path);
  }

  /** Whether a change on disk can alter a verdict. A build's output cannot, and of git's own files only a new commit. */
  heeds(path: string): boolean {
    if (path.startsWith('.git/')) return path.endsWith('/HEAD');
    return CONFIG_FILES.includes(path) || this.disk.kind(path) !== undefined || !isIgnored(this.disk, path);
  }
}
