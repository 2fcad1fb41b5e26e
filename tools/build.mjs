import { build } from "./workspace.mjs";

build(process.argv[2]);
