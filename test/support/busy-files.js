// Preloaded with --import. As on Windows, a file whose path matches BUSY is neither replaced nor removed, and no folder
// that holds it is: the first BUSY_TIMES attempts fail with BUSY_CODE.
import fs from 'node:fs';
import path from 'node:path';

const { BUSY, BUSY_TIMES = 'Infinity', BUSY_CODE = 'EBUSY' } = process.env;

let attempts = 0;
function failIfBusy(place) {
  const isFolder = fs.statSync(place, { throwIfNoEntry: false })?.isDirectory();
  const files = isFolder ? fs.readdirSync(place).map((name) => path.join(place, name)) : [place];
  if (files.some((file) => fs.existsSync(file) && new RegExp(BUSY).test(file)) && ++attempts <= Number(BUSY_TIMES))
    throw Object.assign(new Error(`${BUSY_CODE}: ${place}`), { code: BUSY_CODE });
}

const { renameSync, rmSync } = fs;
fs.renameSync = (from, to) => {
  [from, to].forEach(failIfBusy);
  renameSync(from, to);
};
fs.rmSync = (place, options) => {
  failIfBusy(place);
  rmSync(place, options);
};
