// What a conversation has been told: an empty file for each thing, in a folder for each conversation. Creating a file
// is atomic, so of two hooks that run at once, only one tells it.
import fs from 'node:fs';
import path from 'node:path';
import { type Repository, stateFolder } from '../repo/repository.js';
import { errorCode } from '../text/errors.js';

export interface Memory {
  knows(key: string): boolean;
  /** Returns whether the key was new. */
  remember(key: string): boolean;
  forgetAllBut(keys: readonly string[]): void;
}

const TOPICS = ['findings', 'notes', 'instructions'] as const;
const KEPT_DAYS = 7;
const FORGETFUL: Memory = { knows: () => false, remember: () => true, forgetAllBut: () => undefined };

/** With no id for the conversation, or nowhere to write, a thing is told again rather than never. */
export function memoryOf(
  repository: Repository,
  conversation: readonly unknown[],
  topic: (typeof TOPICS)[number],
): Memory {
  const id = conversation.filter((part) => typeof part === 'string').join(' ');
  if (id === '') return FORGETFUL;
  const all = path.join(stateFolder(repository), 'conversations');
  const folder = path.join(all, `${digest(id)}-${topic}`);
  const fileOf = (key: string): string => path.join(folder, digest(key));
  return {
    knows: (key) => fs.existsSync(fileOf(key)),
    remember(key) {
      try {
        if (fs.mkdirSync(folder, { recursive: true })) prune(all);
        fs.writeFileSync(fileOf(key), '', { flag: 'wx' });
        return true;
      } catch (error) {
        return errorCode(error) !== 'EEXIST' || !fs.existsSync(fileOf(key));
      }
    },
    forgetAllBut(keys) {
      const kept = new Set(keys.map(digest));
      for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
        if (!kept.has(name)) fs.rmSync(path.join(folder, name), { force: true });
      }
    },
  };
}

/** After compaction the conversation no longer holds what it was told. */
export function forgetConversation(repository: Repository, conversation: readonly unknown[]): void {
  for (const topic of TOPICS) memoryOf(repository, conversation, topic).forgetAllBut([]);
}

function prune(all: string): void {
  const oldest = Date.now() - KEPT_DAYS * 24 * 60 * 60 * 1000;
  for (const folder of fs.readdirSync(all).map((name) => path.join(all, name))) {
    const touched = fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (touched < oldest) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** 64-bit FNV-1a: loading node:crypto would cost a hook several milliseconds. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
