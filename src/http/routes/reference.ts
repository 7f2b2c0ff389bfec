import type { App } from "../route.js";

export function registerReference(_app: App): void {}
