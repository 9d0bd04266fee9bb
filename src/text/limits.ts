/** Bounds that keep odd input from stalling a commit. Each is well above real use; docs/limits.md lists them. */
export const LIMITS = {
  /** Any file that is read: a manifest, the map, a source file. */
  fileBytes: 32 * 1024 * 1024,
  /** Of the lines that one change removes and adds. The rest is not looked at. */
  patchBytes: 8 * 1024 * 1024,
  instructionBytes: 512 * 1024,
  /** Blank ones too. Parsing takes time by the line, and very short lines fit many into the size limit. */
  instructionLines: 15_000,
  /** Quotes and lists within each other in Markdown; arrays and objects in JSON and YAML. */
  nesting: 64,
  /** Brackets and emphasis marks in one Markdown paragraph, which the parser pairs in quadratic time. */
  inlineMarks: 4000,
  /** Makefile, justfile and Taskfile includes, and tsconfig `extends`. */
  includeDepth: 16,
  /** `@imports` between instruction files. */
  importDepth: 5,
  linkDepth: 16,
  patternLength: 4096,
  patternExpansions: 1000,
  wildcardsPerSegment: 5,
  /** Of the results that one run keeps for the next. A run that needs one reads them all. */
  rememberedCharacters: 8_000_000,
} as const;
