import fs from 'node:fs';
import path from 'node:path';

/** These say that they are under the MIT licence, and whose they are, but ship no file with its text. */
const MIT_WITHOUT_FILE = {
  format: 'Copyright 2010 - 2014 Sami Samhuri',
  'remark-lint': 'Copyright (c) Titus Wormer',
  'unified-lint-rule': 'Copyright (c) Titus Wormer',
};

function licenceOf(folder, name) {
  const file = fs.readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file && fs.readFileSync(path.join(folder, file), 'utf8').trim();
  if (text) return text;
  if (!Object.hasOwn(MIT_WITHOUT_FILE, name))
    throw new Error(`${name} is bundled, but ${folder} has no licence text. Add its terms to scripts/notices.js.`);
  const ours = fs.readFileSync(new URL('../LICENSE', import.meta.url), 'utf8');
  return `${MIT_WITHOUT_FILE[name]}\n\n${ours.slice(ours.indexOf('Permission is hereby granted')).trim()}`;
}

/** The licence of each package that one of the bundled `files` belongs to. Throws when one has no text. */
export function noticesFor(files) {
  const folders = new Set(files.map((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0]).filter(Boolean));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    return `${name} ${version}\n\n${licenceOf(folder, name)}`;
  });
  return `${['agents-guard bundles the following packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
