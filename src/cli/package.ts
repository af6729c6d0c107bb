/** The folder of package.json. This file is in src/cli in a checkout, and in dist/lib/cli once built. */
export const PACKAGE_ROOT: URL = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../../../', import.meta.url);
