// Pinned at 1.5.1, which ships no types: 1.6 needs a newer Node-API and crashes Node 20.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file, unless another descriptor holds one. */
  export function tryLock(descriptor: number): boolean;
}
