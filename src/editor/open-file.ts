// A file that is open in the editor, and the verdict on it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Checkout } from './checkout.js';
import type { Answer, Question } from './history-worker.js';
import { addedByHistory, judgeText, type Verdict, withHistory } from './verdict.js';

let worker: Worker | undefined;
/** The worker takes one question at a time. */
let turn: Promise<unknown> = Promise.resolve();

export class OpenFile {
  readonly document: TextDocument;
  readonly checkout: Checkout;
  readonly path: string;
  /** Settles when history has answered all that was asked. */
  searched: Promise<unknown> = Promise.resolve();
  #quick: { disk: object; text: string; verdict: Promise<Verdict> } | undefined;
  #fromHistory: Verdict | undefined;
  #waiting: Promise<void> | undefined;

  constructor(document: TextDocument, checkout: Checkout, path: string) {
    this.document = document;
    this.checkout = checkout;
    this.path = path;
  }

  /** On the text as it is now, with no wait for history. Undefined for a file that `check` does not read. */
  async verdict(): Promise<Verdict | undefined> {
    const quick = await this.#quickVerdict();
    return quick && withHistory(quick, this.#fromHistory);
  }

  /** Calls that come while an earlier one waits for its turn share that turn. */
  searchHistory(): Promise<void> {
    this.#waiting ??= turn.then(async () => {
      this.#waiting = undefined;
      const quick = await this.#quickVerdict();
      const question = quick && { repository: this.checkout.repository, path: this.path, text: quick.text };
      this.#fromHistory = question && addedByHistory(quick, await ask(question));
    });
    // The caller reports a failure.
    this.searched = turn = this.#waiting.catch(() => (this.#fromHistory = undefined));
    return this.#waiting;
  }

  async #quickVerdict(): Promise<Verdict | undefined> {
    const { checkout, path } = this;
    if (!(await checkout.isChecked(path))) return undefined;
    const config = await checkout.config();
    const [disk, text] = [checkout.disk, this.document.getText()];
    if (this.#quick?.disk !== disk || this.#quick.text !== text)
      this.#quick = { disk, text, verdict: judgeText(disk, path, text, { config }) };
    return this.#quick.verdict;
  }
}

async function ask(question: Question): Promise<Verdict> {
  // scripts/bundle.js builds the worker beside this code.
  worker ??= new Worker(new URL('history-worker.mjs', import.meta.url)).on('error', () => (worker = undefined));
  worker.postMessage(question);
  const [json] = await once(worker, 'message');
  const answer: Answer = JSON.parse(json);
  if ('failure' in answer) throw new Error(answer.failure);
  return answer;
}
