import type { App } from "../route.js";

export function registerBatch(_app: App): void {}
