/** Kept free for the database, files and threads, so that no number of visitors can take them. */
const RESERVED_DESCRIPTORS = 128;

/** How many connections this process has file descriptors for, up to `wanted`. */
export function connectionsAllowed(wanted: number): number {
  const free = countFreeDescriptors(wanted + RESERVED_DESCRIPTORS);
  return Math.min(wanted, free - Math.min(RESERVED_DESCRIPTORS, free >> 1));
}

/** Counts by opening them: Deno has no `getrlimit`, and /proc needs every permission. */
function countFreeDescriptors(upTo: number): number {
  const opened: Deno.FsFile[] = [];
  try {
    while (opened.length < upTo) opened.push(Deno.openSync("/dev/null"));
  } catch (error) {
    // Windows and Deno Deploy have no such file to open, and no limit that we could reach.
    if ((error as { code?: string }).code === "EMFILE") return opened.length;
  } finally {
    for (const file of opened) file.close();
  }
  return upTo;
}
