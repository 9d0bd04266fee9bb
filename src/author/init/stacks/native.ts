// C and C++, by their build systems.
import type { Place, Stack, Toolchain } from '../stack.js';

const BUILD_FILES = ['configure.ac', 'CMakeLists.txt', 'meson.build'];

export const native: Stack = {
  manifests: BUILD_FILES,
  sources: /\.(?:c|cc|cpp|cxx)$/,
  survey(place) {
    // CMake and Meson have a file in every folder, and a Python package's own build drives them.
    if (
      place.has('pyproject.toml') ||
      place
        .upward()
        .slice(1)
        .some(({ has }) => has(...BUILD_FILES))
    )
      return undefined;
    const isCpp = place.snapshot.files(place.folder).some((file) => /\.(?:cc|cpp|cxx)$/.test(file));
    return { language: isCpp ? 'C++' : 'C', commands: commandsOf(place) };
  },
};

function commandsOf({ has, text }: Place): Toolchain['commands'] {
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
