import type { App } from "../route.js";

export function registerMaster(_app: App): void {}
