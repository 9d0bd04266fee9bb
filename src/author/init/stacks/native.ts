// C and C++, by their build systems.
import type { FolderView, Stack, Toolchain } from '../stack.js';

const BUILD_FILES = ['configure.ac', 'CMakeLists.txt', 'meson.build'];

export const native: Stack = {
  manifests: BUILD_FILES,
  sources: /\.(?:c|cc|cpp|cxx)$/,
  survey(view) {
    // CMake and Meson have a file in every folder, and a Python package's own build drives them.
    if (view.has('pyproject.toml') || view.above().some(({ has }) => has(...BUILD_FILES))) return undefined;
    const isCpp = view.snapshot.files(view.folder).some((file) => /\.(?:cc|cpp|cxx)$/.test(file));
    return { language: isCpp ? 'C++' : 'C', commands: commandsOf(view) };
  },
};

function commandsOf({ has, text }: FolderView): Toolchain['commands'] {
  if (has('configure.ac')) {
    const prepare = has('configure') ? '' : has('autogen.sh') ? './autogen.sh && ' : 'autoreconf -i && ';
    return {
      build: `${prepare}./configure && make`,
      ...(has('Makefile.am') && { test: 'make check', check: 'make distcheck' }),
    };
  }
  if (has('meson.build')) return { build: 'meson setup build && meson compile -C build', test: 'meson test -C build' };
  const hasTests = /enable_testing|CTest/i.test(text('CMakeLists.txt'));
  return { build: 'cmake -B build && cmake --build build', test: hasTests ? 'ctest --test-dir build' : undefined };
}
