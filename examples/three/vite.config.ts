// Only for running the example in this repository. A project that installs the package needs none.

import { fileURLToPath } from "node:url";

const plumbline = fileURLToPath(new URL("../../dist/pkg/plumbline.js", import.meta.url));

export default { resolve: { alias: { plumbline } }, server: { fs: { allow: ["../.."] } } };
