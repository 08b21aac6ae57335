import { BUILD_DIR, fail } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

await buildSystem().catch((error) => fail(error.message));
console.log(`Built ${BUILD_DIR}`);
