import type { App } from "../route.js";

export function registerKnowledge(_app: App): void {}
