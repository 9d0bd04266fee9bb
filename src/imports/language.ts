import type { Snapshot } from '../repo/snapshot/snapshot.js';

/** What a source file imports, as written; undefined when it does not parse. The cache keeps it by blob id. */
export type Scanner = (text: string, path: string) => string[] | undefined;

/** The modules that one import of the file `importer` leads to; none when it leaves the repository. */
export type Resolver = (written: string, importer: string) => readonly string[];

export interface Language {
  /** Names its cache. */
  id: string;
  sources: RegExp;
  /** Other files that its sources can import, though other things may use them too. */
  assets?: RegExp;
  /** The files whose content its resolver reads, or that mark a project for it. */
  manifests: RegExp;
  /** A string says why there is no parser here. */
  loadScanner(snapshot: Snapshot): Promise<Scanner | string>;
  /** `exists` also holds for files that are asked about but are not there: deleted, or not yet written. */
  resolver(snapshot: Snapshot, exists: (path: string) => boolean): Resolver | Promise<Resolver>;
  isTest(path: string, snapshot: Snapshot): boolean;
  /** The module that a file is imported as, where that is not the file itself. */
  moduleOf?(path: string): string;
  /** The modules that a test uses without importing them. */
  implicitIn?(test: string): string[];
}
