// Writes dist/types: the declarations of the package's entries, and of the files that those declarations import. Each is
// made from its source file alone, which takes a fraction of `tsc`'s time, so their exports need explicit types.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const reached = new Set(['src/index.ts', 'src/remark.ts']);
for (const file of reached) {
  const { outputText, diagnostics } = ts.transpileDeclaration(fs.readFileSync(file, 'utf8'), { fileName: file });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  ts.sys.writeFile(path.join('dist/types', file.replace(/\.ts$/, '.d.ts')), outputText);
  for (const { fileName } of ts.preProcessFile(outputText).importedFiles) {
    if (fileName.startsWith('.')) reached.add(path.posix.join(path.dirname(file), fileName.replace(/\.js$/, '.ts')));
  }
}
