// What a path's name says about it.

export function isDocs(folder: string): boolean {
  return /^(?:(?:\w+-)?docs?|documentation|website)(?:\/|$)/.test(folder);
}

/** A pattern for the path itself. Patterns have no escapes, so `?` stands for each character that means something. */
export function literal(path: string): string {
  return path.replace(/[{}*\\]|^\s|\s$/g, '?');
}

/** `path` as seen from `folder`, in which it lies. */
export function below(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}
