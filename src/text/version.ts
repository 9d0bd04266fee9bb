/** The bundler and the test runner define it from package.json. */
declare const PACKAGE_VERSION: string;

export const VERSION: string = PACKAGE_VERSION;
