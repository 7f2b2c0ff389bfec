import type { App } from "../route.js";

export function registerJobs(_app: App): void {}
