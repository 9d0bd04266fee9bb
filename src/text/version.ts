/** The bundler and the test runner define it from package.json. */
declare const PACKAGE_VERSION: string;
/** And this from all of the source, since two builds may have one version. */
declare const SOURCE_HASH: string;

export const BUILD_ID: string = SOURCE_HASH;
export const VERSION: string = PACKAGE_VERSION;
