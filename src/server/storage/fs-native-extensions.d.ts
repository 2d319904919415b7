declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file, or returns false. */
  export function tryLock(descriptor: number): boolean;
}
