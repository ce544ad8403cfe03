export interface DescriptorOptions {
  /** Kept free for the database, files and threads, so that no number of visitors can take them. */
  readonly reserved?: number;
  /** Any file that the program may read. */
  readonly file?: string;
}

/** How many connections this process has file descriptors for, up to `wanted`. */
export function connectionsAllowed(
  wanted: number,
  { reserved = 128, file = "/dev/null" }: DescriptorOptions = {},
): number {
  const free = countFreeDescriptors(file, wanted + reserved);
  // With very few, the reserve is half of them.
  return Math.min(wanted, Math.max(free - reserved, free >> 1));
}

/** Counts by opening them: Deno has no `getrlimit`, and /proc needs every permission. */
function countFreeDescriptors(path: string, upTo: number): number {
  const opened: Deno.FsFile[] = [];
  try {
    while (opened.length < upTo) opened.push(Deno.openSync(path));
  } catch (error) {
    // Windows and Deno Deploy have no /dev/null to open, and no limit that we could reach.
    if ((error as { code?: string }).code === "EMFILE") return opened.length;
  } finally {
    for (const file of opened) file.close();
  }
  return upTo;
}
