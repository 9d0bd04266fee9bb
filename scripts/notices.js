import fs from 'node:fs';
import path from 'node:path';

/** The licence of each package that one of the bundled `files` belongs to. */
export function noticesFor(files) {
  const folders = new Set(files.map((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0]).filter(Boolean));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(folder, file), 'utf8').trim() : ''}`;
  });
  return `${['agents-guard bundles the following packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
