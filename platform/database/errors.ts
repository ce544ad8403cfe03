const UNREACHABLE_CODES =
  /^(CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|TRANSACTION_TIMEOUT|CANCEL_UNANSWERED|E[A-Z_]+$|08|57P0|53300|25P0[34])/;

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/**
 * True if the database was unreachable or timed out, as opposed to refusing the statement. Trying
 * again later may work, and a write that failed this way may or may not have been committed.
 */
export function isUnreachable(error: unknown): boolean {
  return UNREACHABLE_CODES.test(codeOf(error));
}

/** True if a unique index refused the statement. */
export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}

/** True if the statement referred to a row that is gone. */
export function isForeignKeyViolation(error: unknown): boolean {
  return codeOf(error) === "23503";
}

/** True if Postgres rolled the transaction back only because of another one, so a rerun is safe. */
export function isConflict(error: unknown): boolean {
  const code = codeOf(error);
  return code === "40001" || code === "40P01";
}
