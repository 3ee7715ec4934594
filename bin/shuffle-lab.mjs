#!/usr/bin/env node
import { register } from "tsx/esm/api";

// A tsconfig.json in the user's folder is not ours.
register({ tsconfig: false });
await import("../lib/cli/main.ts");
