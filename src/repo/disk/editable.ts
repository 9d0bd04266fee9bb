// Opens a text file of the working tree for editing, or says why it must be left alone.
import fs from 'node:fs';
import path from 'node:path';
import { decode, encode } from '../../text/encoding.js';
import { errorCode, errorMessage, GuardError } from '../../text/errors.js';
import { LIMITS } from '../../text/limits.js';
import { folderOf, upFrom } from '../../text/paths.js';
import { shellWord } from '../../text/wording.js';
import { isFileOnDisk, realLocation, realPathInside } from './disk.js';
import { leftOutAt, leftOutBytes, leftOutFiles } from '../snapshot/sparse.js';
import { linksAsText } from './tracking.js';
import type { FileWrite } from './write.js';

export interface Editable {
  /** Empty when the file does not exist yet. For one that a sparse checkout leaves out, the text in the index. */
  text: string;
  exists: boolean;
  /** Why the file, although its text is known, cannot be changed. `writeOf` throws it. */
  refusal?: GuardError;
  /** The change to `text`, for `writeFiles`; undefined removes the file. It keeps the encoding, and any link. */
  writeOf(text: string | undefined): FileWrite;
}

/** Refuses (exit 1) a file that could not be written back as it was. */
export function openForEdit(root: string, file: string): Editable {
  const real = realPathInside(root, file);
  if (real === undefined) throw leftAlone(file, 'is a link out of the repository');
  const target = path.join(realLocation(root), real);
  const onDisk = fs.existsSync(target);
  const { bytes, refusal } = onDisk ? { bytes: readWhole(file, target), refusal: undefined } : absentFile(root, real);
  const { text, encoding, bom } = decode(bytes ?? Buffer.alloc(0));
  const hint = 'Save it as UTF-8, then run this again.';
  if (text.includes('\0'))
    throw leftAlone(file, 'has NUL characters in it, as UTF-16 with no byte order mark does', hint);
  if (encoding === 'legacy') throw leftAlone(file, 'is in a legacy encoding such as GBK or Windows-1251', hint);
  // Git would commit the new text as the link's target.
  if (onDisk && linksAsText(root, real).length > 0)
    throw leftAlone(file, 'is a link that core.symlinks=false made a text file');
  return {
    text,
    exists: bytes !== undefined,
    refusal,
    writeOf(next) {
      if (refusal) throw refusal;
      const after = next === undefined ? undefined : encode({ text: next, encoding, bom });
      return { name: file, target, before: bytes, after };
    },
  };
}

function readWhole(file: string, target: string): Buffer {
  const stats = fs.statSync(target);
  if (!stats.isFile()) throw leftAlone(file, stats.isDirectory() ? 'is a folder' : 'is not a regular file');
  if (stats.size > LIMITS.fileBytes) throw leftAlone(file, `is larger than ${LIMITS.fileBytes / 2 ** 20} MiB`);
  try {
    return fs.readFileSync(target);
  } catch (error) {
    const cause = errorCode(error) === 'EACCES' ? 'permission denied' : errorMessage(error);
    throw leftAlone(file, `cannot be read (${cause})`);
  }
}

/** Neither field is set when the file is really new. */
function absentFile(root: string, file: string): { bytes?: Buffer; refusal?: GuardError } {
  const blocker = upFrom(folderOf(file)).findLast((folder) => isFileOnDisk(path.join(root, folder)));
  if (blocker)
    return { refusal: new GuardError(`${file} cannot be written while ${blocker} is a file.`, { exitCode: 1 }) };
  const leftOut = leftOutFiles(root, file.split('/')[0]);
  const tracked = leftOutAt(root, file, leftOut);
  if (tracked === undefined) return {};
  const command = `git sparse-checkout add ${shellWord(folderOf(tracked) || `/${tracked}`)}`;
  const hint = `Check it out (\`${command}\`), then run this again.`;
  const refusal = leftAlone(tracked, 'is tracked, but not in this sparse checkout', hint);
  return { bytes: leftOutBytes(root, leftOut.get(file)), refusal };
}

function leftAlone(file: string, cause: string, hint?: string): GuardError {
  return new GuardError(`${file} ${cause}, so it is left alone.`, { hint, exitCode: 1 });
}
