/** PGlite's file system answers `fsync` without doing anything. This makes it reach the disk. */

import fs from "node:fs";
import { CAN_SYNC_FOLDERS, isUnsyncable } from "../disk.ts";

/** Error numbers, as WebAssembly's file system has them. */
export const Errno = { EBADF: 8, EINVAL: 28, EIO: 29, ENOSPC: 51 } as const;

/** A file or folder. */
interface Node {
  readonly isFolder: boolean;
  readonly parent: Node;
}

/** The part of Emscripten that keeps Postgres's files on the real disk. */
interface NodeFs {
  readonly stream_ops: { fsync?(stream: { nfd: number; node: Node }): number };
  realPath(node: Node): string;
}

/** Postgres must also run without `-F`, and with `wal_sync_method=fsync`: `fdatasync` has no hook. */
export function addFsync({ NODEFS: nodeFs }: { NODEFS: NodeFs }): void {
  const named = new WeakSet<Node>();
  nodeFs.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (!node.isFolder) fs.fdatasyncSync(nfd);
      else if (CAN_SYNC_FOLDERS) fs.fsyncSync(nfd);
      // Postgres expects a new table's name to be synced with its file, which POSIX doesn't promise.
      if (!named.has(node) && CAN_SYNC_FOLDERS) syncFolderNow(nodeFs.realPath(node.parent));
      named.add(node);
      return 0;
    } catch (error) {
      // PGlite would swallow an exception, and Postgres must stop when a sync fails.
      return Errno[Object(error).code as keyof typeof Errno] ?? Errno.EIO;
    }
  };
}

function syncFolderNow(path: string): void {
  const descriptor = fs.openSync(path, "r");
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isUnsyncable(error)) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}
